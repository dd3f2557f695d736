#include "bench/bay_files.h"

#include "core/typed_text.h"

#include <algorithm>
#include <iterator>
#include <regex>
#include <span>

namespace {

using yard::solver::Bay;
using yard::solver::mostBlocks;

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

NamedBay rowOf(const std::string& line, std::optional<int> limit)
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
        tracks.push_back({limit.value_or(limits[tracks.size() % limits.size()]), numbersIn(stack)});
    }
    return {name, Bay(tracks, mostBlocks)};
}

std::vector<int> numbersOn(std::string line)
{
    std::ranges::replace_if(
        line, [](char each) { return each == ' ' || each == '\t' || each == ';'; }, ',');
    std::vector<int> numbers;
    for (const std::string& word : split(line, ',')) {
        std::ranges::copy(numbersIn(word), std::back_inserter(numbers));
    }
    return numbers;
}

// Each stack is its height, and then its blocks from the bottom.
Bay bayOf(std::span<const int> header, std::span<const int> body, std::optional<int> limit)
{
    if (header.size() != 2 && header.size() != 3) {
        throw std::invalid_argument("the first line must be the stacks and blocks, or the stacks, "
                                    "height limit and blocks");
    }
    std::vector<yard::Siding> stacks;
    int blocks = 0;
    int tallest = 0;
    for (; !body.empty(); body = body.subspan(body[0] + 1)) {
        if (body[0] >= std::ssize(body)) {
            throw std::invalid_argument("stack " + std::to_string(stacks.size() + 1) +
                                        " has fewer blocks than its height");
        }
        stacks.push_back({0, {body.begin() + 1, body.begin() + 1 + body[0]}});
        blocks += body[0];
        tallest = std::max(tallest, body[0]);
    }
    if (std::ssize(stacks) != header.front() || blocks != header.back()) {
        throw std::invalid_argument("the first line does not match the " +
                                    std::to_string(stacks.size()) + " stacks and " +
                                    std::to_string(blocks) + " blocks that follow");
    }
    for (yard::Siding& stack : stacks) {
        stack.capacity = limit.value_or(header.size() == 3 ? header[1] : tallest + 2);
    }
    return Bay(stacks, mostBlocks);
}

} // namespace

std::vector<NamedBay> readBays(std::string_view bytes, const std::string& name,
                               std::optional<int> limit)
{
    const std::vector<core::TextLine> lines = core::contentLines(bytes);
    if (lines.empty()) {
        throw std::invalid_argument("it has no rows");
    }
    const bool isTable = lines[0].text.find_first_not_of("0123456789 \t,;") != std::string::npos;
    std::vector<NamedBay> bays;
    std::vector<int> body;
    for (const core::TextLine& line : std::span(lines).subspan(isTable ? 0 : 1)) {
        try {
            isTable ? bays.push_back(rowOf(line.text, limit))
                    : void(std::ranges::copy(numbersOn(line.text), std::back_inserter(body)));
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(
                std::string("line ").append(std::to_string(line.number)).append(": ") +
                error.what());
        }
    }
    if (!isTable) {
        bays.push_back({name, bayOf(numbersOn(lines[0].text), body, limit)});
    }
    return bays;
}
