#include "games/maze/rules/pack.h"

#include "games/maze/rules/code.h"

namespace maze {
namespace {

// Each line as it was written, since cleaning would change the punctuation of a name.
std::vector<std::string> linesOf(std::string_view bytes)
{
    std::vector<std::string> lines(1);
    char last = 0;
    for (const char character : bytes) {
        if (character == '\r' || (character == '\n' && last != '\r')) {
            lines.emplace_back();
        } else if (character != '\n') {
            lines.back() += character;
        }
        last = character;
    }
    return lines;
}

// The comment on the line before that one, which counts from 1.
std::string commentAbove(const std::vector<std::string>& lines, int line)
{
    std::string text = line >= 2 && line - 2 < std::ssize(lines) ? lines[line - 2] : std::string();
    text.erase(text.find_last_not_of(" \t") + 1);
    const std::size_t start = text.find_first_not_of(" \t/");
    return start != std::string::npos && text.find("//") < start ? text.substr(start)
                                                                 : std::string();
}

} // namespace

std::string codeOf(const NamedBoard& named)
{
    return codeOf(named.board, named.name.size() <= longestNameBytes ? named.name : std::string());
}

std::string listOf(const NamedBoard& named)
{
    return (named.name.empty() ? "" : "// " + named.name + '\n') + listOf(named.board);
}

core::Result<Pack, PackError> readPack(std::string_view bytes)
{
    const std::vector<Reading> readings = readBoards(bytes, mostInPack);
    if (!readings.back().board) {
        return PackError{readings.back().board.error(),
                         readings.size() > 1 ? static_cast<int>(readings.size()) : 0};
    }
    const std::vector<std::string> lines = linesOf(bytes);
    Pack pack;
    pack.reserve(readings.size());
    for (const Reading& each : readings) {
        pack.push_back(
            {*each.board, each.name.empty() ? commentAbove(lines, each.line) : each.name});
    }
    return pack;
}

} // namespace maze
