#include "core/solution_code.h"

#include "core/letter_code.h"

#include <algorithm>
#include <bit>

namespace core {

namespace {

// A code begins with how many moves it has, how many numbers each, and how many bits a number.
constexpr int countBits = 8;
constexpr int sizeBits = 4;
constexpr int mostSolutionBits = 2400;

bool fitsACode(int moves, int numbers, int bits)
{
    return std::max(moves, numbers) < 1 << countBits && bits < 1 << sizeBits &&
           moves * numbers > 0 && moves * numbers * bits <= mostSolutionBits;
}

} // namespace

std::string solutionCode(const MoveNumbers& moves)
{
    unsigned largest = 1;
    for (const std::vector<int>& move : moves) {
        for (const int number : move) {
            largest = std::max(largest, static_cast<unsigned>(number));
        }
    }
    const auto count = static_cast<int>(moves.size());
    const int numbers = moves.empty() ? 0 : static_cast<int>(moves.front().size());
    const auto size = static_cast<int>(std::bit_width(largest));
    if (!fitsACode(count, numbers, size)) {
        return {};
    }
    Bits bits;
    bits.put(count, countBits);
    bits.put(numbers, countBits);
    bits.put(size, sizeBits);
    for (const std::vector<int>& move : moves) {
        for (const int number : move) {
            bits.put(number, size);
        }
    }
    return spell(solutionPrefix, bits);
}

MoveNumbers readSolutionCode(std::string_view code)
{
    Bits bits = bitsAfter(solutionPrefix, code);
    const int count = bits.take(countBits);
    const int numbers = bits.take(countBits);
    const int size = bits.take(sizeBits);
    if (!fitsACode(count, numbers, size)) {
        return {};
    }
    MoveNumbers moves(count, std::vector<int>(numbers));
    for (std::vector<int>& move : moves) {
        std::ranges::generate(move, [&] { return bits.take(size); });
    }
    return isSameCode(code, solutionCode(moves)) ? moves : MoveNumbers();
}

} // namespace core
