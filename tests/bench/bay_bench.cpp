// Solves block relocation problems with the game's solver, on one thread.
#include "bench/bay_files.h"
#include "core/typed_text.h"
#include "games/yard/rules/solver/search.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <future>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <utility>

namespace {

using namespace yard::solver;

constexpr const char* usage = R"(Usage: bay-bench [--limit N] [--seconds N] [--moves] FILE...

It prints each bay's name, fewest relocations and seconds. A file is one of these:
  A table. A row is a name, a height limit or one for each stack, and the stacks, bottom first:
      example   4   3,1,5/2,6/4
  Caserta's form. The first line is the number of stacks and of blocks. Then comes each stack's
      height and blocks, bottom first. The height limit is the tallest stack plus 2.
  Jin and Tanaka's form. The same, but the first line is stacks, height limit and blocks.

  --limit N     Use this height limit
  --seconds N   Give up on a bay after so long, and print >= and the bound that was proved
  --moves       Add the relocations as block:from>to, with stacks counted from 1
)";

struct Options {
    std::optional<int> limit;
    std::optional<int> seconds;
    bool moves = false;
    std::vector<std::string> paths;
};

Options optionsIn(const std::vector<std::string>& words)
{
    constexpr std::uint64_t most = 1'000'000;
    Options options;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--limit" || *word == "--seconds") {
            const std::string& flag = *word++;
            const auto value = word == words.end() ? 0 : core::readUnsigned(*word).value_or(0);
            if (value == 0 || value > most) {
                throw std::invalid_argument(flag + " needs a whole number from 1 to 1000000");
            }
            (flag == "--limit" ? options.limit : options.seconds) = static_cast<int>(value);
        } else if (*word == "--moves") {
            options.moves = true;
        } else if (word->starts_with("--")) {
            throw std::invalid_argument("there is no flag " + core::excerpt(*word));
        } else {
            options.paths.push_back(*word);
        }
    }
    if (options.paths.empty()) {
        throw std::invalid_argument(std::string("no file is named\n") + usage);
    }
    return options;
}

std::vector<NamedBay> baysIn(const std::string& path, std::optional<int> limit)
{
    std::ifstream file(path, std::ios::binary);
    std::string bytes(core::maxTextBytes + 1, '\0');
    bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
    if (!file.is_open() || file.bad()) {
        throw std::invalid_argument(path + " cannot be read");
    }
    if (bytes.size() > core::maxTextBytes) {
        throw std::invalid_argument(path + " is longer than the limit of 1 MiB");
    }
    try {
        return readBays(bytes, std::filesystem::path(path).stem().string(), limit);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(path + ": " + error.what());
    }
}

// Processor time, as the peer measures it.
double secondsSince(std::clock_t begin)
{
    return static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC;
}

struct Timed {
    Outcome outcome;
    double seconds = 0;
};

Timed solveWithin(const Bay& bay, std::optional<int> seconds)
{
    const std::clock_t begin = std::clock();
    std::atomic<bool> stop = false;
    auto search = std::async(seconds ? std::launch::async : std::launch::deferred, [&] {
        // Starting the thread takes longer than most bays do.
        const std::clock_t started = std::clock();
        return Timed{searchBelow(bay, noCeiling, {core::Budget::unlimited, &stop}),
                     secondsSince(started)};
    });
    while (seconds && search.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        stop = secondsSince(begin) >= *seconds;
    }
    return search.get();
}

void printMoves(Bay bay, const std::vector<Relocation>& line)
{
    char gap = '\t';
    for (const Relocation move : line) {
        std::cout << std::exchange(gap, ' ') << bay.end(move.from) << ':' << move.from + 1 << '>'
                  << move.to + 1;
        bay.relocate(move);
    }
}

// False if it was not solved.
bool report(const NamedBay& named, const Options& options)
{
    const bool solvable = named.bay.isSolvable();
    const auto [outcome, taken] = solvable ? solveWithin(named.bay, options.seconds) : Timed();
    std::cout << named.name << '\t' << (solvable && !outcome.line ? ">=" : "")
              << (solvable ? std::to_string(outcome.atLeast) : "none") << '\t' << std::fixed
              << std::setprecision(6) << taken;
    if (options.moves && outcome.line) {
        printMoves(named.bay, *outcome.line);
    }
    std::cout << '\n' << std::flush;
    return outcome.line.has_value();
}

int run(const std::vector<std::string>& words)
{
    if (std::ranges::count(words, "--help") > 0) {
        std::cout << usage;
        return 0;
    }
    const Options options = optionsIn(words);
    std::vector<NamedBay> bays;
    for (const std::string& path : options.paths) {
        std::ranges::move(baysIn(path, options.limit), std::back_inserter(bays));
    }
    bool allSolved = true;
    for (const NamedBay& each : bays) {
        allSolved = report(each, options) && allSolved;
    }
    return allSolved ? 0 : 1;
}

} // namespace

int main(int argc, char* argv[])
{
    try {
        const int status = run({argv + 1, argv + argc});
        if (std::cout.flush()) {
            return status;
        }
        std::cerr << "bay-bench: the output could not be written\n";
    } catch (const std::exception& error) {
        std::cerr << "bay-bench: " << error.what() << '\n';
    }
    return 2;
}
