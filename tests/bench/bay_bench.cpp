// Solves each row of a file of block relocation problems with the game's solver, on one thread.
#include "core/typed_text.h"
#include "games/yard/solver/search.h"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <regex>

namespace {

using yard::solver::Bay;

constexpr const char* usage = R"(Usage: bay-bench FILE

A row is a name, a height limit and the stacks, bottom first, such as:
  example   4   3,1,5/2,6/4
The limit may be a list, with a number for each stack. Later columns are passed over.
It prints each row's name, fewest relocations and seconds.
)";

// It keeps empty parts.
std::vector<std::string> split(const std::string& text, char separator)
{
    std::vector<std::string> parts(1);
    for (const char each : text) {
        if (each == separator) {
            parts.emplace_back();
        } else {
            parts.back() += each;
        }
    }
    return parts;
}

std::vector<int> numbersIn(const std::string& list)
{
    std::vector<int> numbers;
    for (const std::string& word : list.empty() ? std::vector<std::string>() : split(list, ',')) {
        const auto number = core::readUnsigned(word);
        if (!number) {
            throw std::invalid_argument('"' +
                                        core::excerpt(word).append("\" is not a whole number"));
        }
        numbers.push_back(static_cast<int>(std::min<std::uint64_t>(*number, 1000)));
    }
    return numbers;
}

std::pair<std::string, Bay> rowOf(const std::string& line)
{
    constexpr std::size_t longestRow = 1000;
    if (line.size() > longestRow) {
        throw std::invalid_argument("a row is longer than the limit of 1000 bytes");
    }
    static const std::regex gaps("[ \t;]+");
    static const std::regex gapInList(" ?, ?");
    const auto columns =
        split(std::regex_replace(std::regex_replace(line, gaps, " "), gapInList, ","), ' ');
    // The name may have spaces, so the stacks are known by their slashes.
    const auto found = std::find_if(
        columns.begin() + std::min<std::ptrdiff_t>(2, std::ssize(columns)), columns.end(),
        [](const std::string& each) { return each.find('/') != std::string::npos; });
    if (found == columns.end()) {
        throw std::invalid_argument(
            "a row needs a name, a height limit, and stacks with / between them");
    }
    std::string name = columns[0];
    std::for_each(columns.begin() + 1, found - 1,
                  [&](const std::string& word) { name.append(" ").append(word); });
    const std::vector<int> limits = numbersIn(*(found - 1));
    const std::vector<std::string> stacks = split(*found, '/');
    if (limits.size() != 1 && limits.size() != stacks.size()) {
        throw std::invalid_argument("there must be one height limit, or one for each stack");
    }
    std::vector<yard::Siding> tracks;
    tracks.reserve(stacks.size());
    for (const std::string& stack : stacks) {
        tracks.push_back({limits[tracks.size() % limits.size()], numbersIn(stack)});
    }
    return {name, Bay(tracks)};
}

int reject(const std::string& cause)
{
    std::cerr << "bay-bench: " << cause << '\n';
    return 2;
}

// False if it cannot be solved.
bool report(const std::string& name, const Bay& bay)
{
    const auto begin = std::chrono::steady_clock::now();
    const bool solvable = bay.isSolvable();
    const std::string fewest =
        solvable ? std::to_string(
                       searchBelow(bay, yard::solver::noCeiling, {core::Budget::unlimited}).atLeast)
                 : "none";
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begin;
    std::cout << name << '\t' << fewest << '\t' << std::fixed << std::setprecision(6)
              << taken.count() << '\n'
              << std::flush;
    return solvable;
}

int unlessOutputIsLost(int status)
{
    return std::cout.flush() ? status : reject("the output could not be written");
}

} // namespace

int main(int argc, char* argv[])
{
    const std::string path = argc == 2 ? argv[1] : "";
    if (path.empty() || path == "--help") {
        (path.empty() ? std::cerr : std::cout) << usage;
        return path.empty() ? 2 : unlessOutputIsLost(0);
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes(core::maxTextBytes + 1, '\0');
    bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
    if (!file.is_open() || file.bad()) {
        return reject(path + " cannot be read");
    }
    if (bytes.size() > core::maxTextBytes) {
        return reject(path + " is longer than the limit of 1 MiB");
    }

    std::vector<std::pair<std::string, Bay>> rows;
    for (const core::TextLine& line : core::contentLines(bytes)) {
        try {
            rows.push_back(rowOf(line.text));
        } catch (const std::invalid_argument& error) {
            return reject(std::string("line ").append(std::to_string(line.number)).append(": ") +
                          error.what());
        }
    }
    if (rows.empty()) {
        return reject(path + " has no rows");
    }
    bool allSolved = true;
    for (const auto& [name, bay] : rows) {
        allSolved = report(name, bay) && allSolved;
    }
    return unlessOutputIsLost(allSolved ? 0 : 1);
}
