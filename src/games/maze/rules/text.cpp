#include "games/maze/rules/text.h"

#include "core/typed_text.h"
#include "games/maze/rules/code.h"

#include <algorithm>
#include <span>

namespace maze {
namespace {

using Cause = TextError::Cause;

constexpr int startMark = 8;
constexpr std::string_view arrowLetters = "LRUD";
// Past every limit, and its square still fits an int.
constexpr int huge = 40'000;

struct Word {
    std::string text;
    int line = 0;
    // -1 unless it is a number.
    int value = -1;
};

using Words = std::span<const Word>;

int valueOf(std::string_view text)
{
    int value = text.empty() ? -1 : 0;
    for (const char digit : text) {
        if (digit < '0' || digit > '9') {
            return -1;
        }
        value = std::min(huge, value * 10 + (digit - '0'));
    }
    return value;
}

// A sign for "times" is a word of its own, and is always "*".
void addWords(std::string_view text, int line, std::vector<Word>& words)
{
    constexpr std::string_view separators = " ,;{}[]()";
    const std::size_t before = words.size();
    // In a list, a later line may begin with the size of another.
    const bool isList = before > 0 && words.front().value >= 0;
    std::string word;
    const auto endWord = [&] {
        if (!word.empty()) {
            words.push_back({word, line, valueOf(word)});
        }
        word.clear();
    };
    for (const char each : text) {
        const bool afterFirst =
            words.size() + (word.empty() ? 0 : 1) == 1 || (words.size() == before && isList);
        if (each == '*' ||
            (afterFirst && (each == 'x' || each == 'X') && (word.empty() || valueOf(word) >= 0))) {
            endWord();
            words.push_back({"*", line});
        } else if (separators.find(each) != std::string_view::npos) {
            endWord();
        } else {
            word += each;
        }
    }
    endWord();
}

std::vector<Word> wordsOf(const std::vector<core::TextLine>& lines)
{
    std::vector<Word> words;
    for (const auto& [number, text] : lines) {
        const std::string_view line = std::string_view(text).substr(0, text.find("//"));
        addWords(line.substr(0, line.find_last_not_of('.') + 1), number, words);
    }
    return words;
}

TextError errorAt(const Word& word, Cause cause, int number = 0)
{
    return {cause, word.line, core::excerpt(word.text), number};
}

// Makes one word of each size that is written as a product.
std::vector<Word> multiplied(const std::vector<Word>& words)
{
    std::vector<Word> joined;
    for (std::size_t i = 0; i < words.size(); ++i) {
        Word& word = joined.emplace_back(words[i]);
        if (i + 2 < words.size() && words[i + 1].text == "*" && word.value >= 0 &&
            words[i + 2].value >= 0) {
            word.value *= words[i + 2].value;
            word.text += '*' + words[i + 2].text;
            i += 2;
        }
    }
    return joined;
}

bool isProduct(const Word& word)
{
    return word.value >= 0 && word.text.find('*') != std::string::npos;
}

std::optional<TextError> checkHeader(const Word& size, const Word& width, const Word& loose)
{
    if (width.value < 1 || width.value > maxSide) {
        return errorAt(width, Cause::BadWidth);
    }
    if (size.value > width.value * maxSide) {
        return errorAt(size, Cause::TooTall, width.value);
    }
    if (size.value == 0 || size.value % width.value != 0) {
        return errorAt(size, Cause::UnevenSize, width.value);
    }
    if (loose.value > maxLoose) {
        return errorAt(loose, Cause::TooManyArrows);
    }
    return std::nullopt;
}

core::Result<Board, TextError> withSquares(Board board, Words words)
{
    for (const Word& word : words) {
        const auto square = static_cast<Square>(word.value % startMark);
        if (word.value >= 2 * startMark) {
            return errorAt(word, Cause::UnknownSquare);
        }
        if (word.value >= startMark) {
            if (board.start >= 0 || !canHoldStart(square)) {
                return errorAt(word, board.start >= 0 ? Cause::SeveralStarts : Cause::BlockedStart);
            }
            board.start = board.size();
        }
        board.squares.push_back(square);
    }
    if (board.start < 0) {
        return TextError{Cause::NoStart};
    }
    return board;
}

core::Result<Board, TextError> boardOf(Words words)
{
    constexpr std::size_t header = 3;
    for (const Word& word : words) {
        if (word.value < 0) {
            return errorAt(word, Cause::NotANumber);
        }
    }
    if (words.size() < header) {
        return TextError{words.empty() ? Cause::Empty : Cause::EndsEarly};
    }
    if (const auto error = checkHeader(words[0], words[1], words[2])) {
        return *error;
    }
    const auto loose = static_cast<std::size_t>(words[2].value);
    if (words.size() < header + loose) {
        return TextError{Cause::EndsEarly};
    }

    Board board{words[1].value, {}, -1};
    for (const Word& word : words.subspan(header, loose)) {
        if (word.value < 1 || word.value > 4) {
            return errorAt(word, Cause::BadArrow);
        }
        ++board.loose[word.value - 1];
    }
    const Words squares = words.subspan(header + loose);
    if (const auto found = static_cast<int>(squares.size()); found != words[0].value) {
        return TextError{Cause::WrongCount, 0, std::to_string(words[0].value), found};
    }
    return withSquares(board, squares);
}

// A product begins the next list. So does a sound header, just where this list says that it ends.
std::size_t lengthOfList(Words words)
{
    constexpr std::size_t header = 3;
    const auto product = std::find_if(words.begin() + 1, words.end(), isProduct);
    const auto length = static_cast<std::size_t>(product - words.begin());
    if (length < header || words[0].value < 0 || words[2].value < 0) {
        return length;
    }
    const std::size_t stated = header + static_cast<std::size_t>(words[0].value) +
                               static_cast<std::size_t>(words[2].value);
    const bool isFollowed = stated + header < length && words[stated].value > startMark &&
                            !checkHeader(words[stated], words[stated + 1], words[stated + 2]);
    return isFollowed ? stated : length;
}

Reading readCode(Words words)
{
    std::string code;
    for (const Word& word : words) {
        code += word.text == "*" ? "X" : word.text;
    }
    if (auto board = boardOfCode(code)) {
        return {std::move(*board), 0, nameInCode(code)};
    }
    return {TextError{Cause::BadCode}};
}

} // namespace

std::vector<Reading> readBoards(std::string_view bytes, int most)
{
    if (bytes.size() > core::maxTextBytes) {
        return {{TextError{Cause::TooLong}}};
    }
    std::vector<Word> words = wordsOf(core::contentLines(bytes));
    if (words.empty() || looksLikeCode(words.front().text)) {
        return {words.empty() ? Reading{TextError{Cause::Empty}} : readCode(words)};
    }
    words = multiplied(words);
    std::vector<Reading> readings;
    for (Words rest = words; !rest.empty() && (readings.empty() || readings.back().board);) {
        const std::size_t length = lengthOfList(rest);
        readings.push_back({std::ssize(readings) < most ? boardOf(rest.first(length))
                                                        : TextError{Cause::TooManyBoards},
                            rest.front().line});
        rest = rest.subspan(length);
    }
    return readings;
}

core::Result<Board, TextError> readBoard(std::string_view bytes)
{
    const std::vector<Reading> readings = readBoards(bytes, huge);
    if (readings.size() > 1 && readings.back().board) {
        return TextError{Cause::SeveralBoards, 0, {}, static_cast<int>(readings.size())};
    }
    return readings.back().board;
}

std::string listOf(const Board& board)
{
    const std::string width = std::to_string(board.width);
    std::string text = width + '*' + std::to_string(board.height()) + ", " + width + ", " +
                       std::to_string(board.looseCount()) + ',';
    for (const Square direction : directions) {
        for (int i = 0; i < board.loose[slotOf(direction)]; ++i) {
            text += ' ' + std::to_string(static_cast<int>(direction)) + ',';
        }
    }
    for (int at = 0; at < board.size(); ++at) {
        const int value = static_cast<int>(board.squares[at]) + (at == board.start ? startMark : 0);
        text += at % board.width == 0 ? "\n" : "";
        text += value < 10 ? " " : "";
        text += std::to_string(value) + ',';
    }
    return text + '\n';
}

std::string nameOf(const Arrow& arrow, int width)
{
    return std::to_string(arrow.square / width) + ',' + std::to_string(arrow.square % width) + ',' +
           arrowLetters[slotOf(arrow.direction)];
}

std::string nameOf(const Arrows& arrows, int width)
{
    std::string text;
    for (const Arrow& arrow : arrows) {
        text += text.empty() ? "" : " ";
        text += nameOf(arrow, width);
    }
    return text;
}

core::Result<Arrows, std::string> readArrows(std::string_view bytes, const Board& board)
{
    const std::vector<Word> words = wordsOf(core::contentLines(bytes));
    Arrows arrows;
    for (std::size_t i = 0; i < words.size(); i += 3) {
        std::string whole = words[i].text;
        for (std::size_t part = i + 1; part < std::min(i + 3, words.size()); ++part) {
            whole += ',' + words[part].text;
        }
        const bool complete = i + 2 < words.size() && words[i + 2].text.size() == 1;
        const std::size_t slot =
            complete ? std::string_view("LRUDlrud").find(whole.back()) : std::string_view::npos;
        if (slot == std::string_view::npos || words[i].value < 0 || words[i + 1].value < 0) {
            return core::excerpt(whole);
        }
        const int row = words[i].value;
        const int column = words[i + 1].value;
        const bool onBoard = row < board.height() && column < board.width;
        arrows.push_back({onBoard ? row * board.width + column : -1, directions[slot % 4]});
    }
    return arrows;
}

} // namespace maze
