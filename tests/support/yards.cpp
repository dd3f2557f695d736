#include "support/yards.h"

#include <fstream>
#include <numeric>
#include <queue>
#include <sstream>
#include <stdexcept>
#include <unordered_set>

namespace support {
namespace {

std::string fingerprint(const yard::State& state)
{
    std::string text;
    for (const yard::Track track : yard::tracksOf(state)) {
        for (const yard::Wagon wagon : yard::wagonsOn(state, track)) {
            text.push_back(static_cast<char>(wagon));
        }
        text.push_back('/');
    }
    return text;
}

} // namespace

yard::State yardOf(std::string_view code)
{
    return *yard::readCode(code);
}

std::vector<yard::Move> movesOf(std::string_view names)
{
    const auto moves = yard::readMoves(names);
    if (!moves) {
        throw std::invalid_argument("not moves");
    }
    return *moves;
}

yard::State after(const yard::State& state, std::string_view moves)
{
    return *yard::moveAll(state, movesOf(moves));
}

bool solves(const yard::State& state, const std::vector<yard::Move>& moves)
{
    const auto end = yard::moveAll(state, moves);
    return end && yard::isSolved(*end);
}

std::vector<yard::Move> legalMoves(const yard::State& state)
{
    const std::vector<yard::Track> tracks = yard::tracksOf(state);
    std::vector<yard::Move> moves;
    for (const yard::Track from : tracks) {
        for (const yard::Track to : tracks) {
            if (!yard::refusalOf(state, from, to)) {
                moves.push_back({from, to});
            }
        }
    }
    return moves;
}

yard::State randomYard(core::Random& random, int wagons)
{
    std::vector<int> capacities(static_cast<std::size_t>(1 + random.below(3)));
    for (int& capacity : capacities) {
        capacity = 1 + random.below(3);
    }
    yard::Train train(static_cast<std::size_t>(wagons));
    std::iota(train.begin(), train.end(), 1);
    random.shuffle(train);
    return yard::freshYard(capacities, train);
}

yard::State wander(core::Random& random, yard::State state, int moves)
{
    for (int i = 0; i < moves; ++i) {
        const std::vector<yard::Move> legal = legalMoves(state);
        const yard::Move move = legal[random.below(static_cast<int>(legal.size()))];
        state = *yard::move(state, move.from, move.to);
    }
    return state;
}

std::optional<int> fewestMoves(const yard::State& state)
{
    std::queue<yard::State> open({state});
    std::unordered_set<std::string> seen{fingerprint(state)};
    for (; !open.empty(); open.pop()) {
        const yard::State& here = open.front();
        if (yard::isSolved(here)) {
            return here.count - state.count;
        }
        for (const yard::Move move : legalMoves(here)) {
            const auto next = yard::move(here, move.from, move.to);
            if (seen.insert(fingerprint(*next)).second) {
                open.push(*next);
            }
        }
    }
    return std::nullopt;
}

std::vector<std::vector<std::string>> table(const std::string& name)
{
    std::ifstream file(TEST_DATA "/" + name);
    std::vector<std::vector<std::string>> rows;
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with('#')) {
            std::istringstream cells(line);
            rows.emplace_back();
            for (std::string cell; std::getline(cells, cell, '\t');) {
                rows.back().push_back(cell);
            }
        }
    }
    return rows;
}

} // namespace support
