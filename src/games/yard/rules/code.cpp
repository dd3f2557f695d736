#include "games/yard/rules/code.h"

#include "core/typed_text.h"

#include <algorithm>

namespace yard {
namespace {

using Cause = CodeError::Cause;

struct Number {
    int value = 0;
    std::string_view text;
};

core::Result<std::vector<Number>, CodeError> readNumbers(std::string_view text)
{
    constexpr std::string_view separators = ",; ";
    constexpr int pastEveryLimit = 1000;
    std::vector<Number> numbers;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        Number number{0, text.substr(start, end - start)};
        for (const char digit : number.text) {
            if (digit < '0' || digit > '9') {
                return CodeError{Cause::NotANumber, core::excerpt(number.text)};
            }
            number.value = std::min(number.value * 10 + (digit - '0'), pastEveryLimit);
        }
        numbers.push_back(number);
        start = text.find_first_not_of(separators, end);
    }
    return numbers;
}

core::Result<std::vector<int>, CodeError> readCapacities(std::string_view text)
{
    const auto numbers = readNumbers(text);
    if (!numbers) {
        return numbers.error();
    }
    if (numbers->empty()) {
        return CodeError{Cause::NoSidings};
    }
    if (numbers->size() > maxSidings) {
        return CodeError{Cause::TooManySidings, {}, static_cast<int>(numbers->size())};
    }
    std::vector<int> capacities;
    for (const Number& number : *numbers) {
        capacities.push_back(number.value);
        if (number.value < 1 || number.value > maxCapacity) {
            return CodeError{Cause::BadCapacity, core::excerpt(number.text),
                             static_cast<int>(capacities.size())};
        }
    }
    return capacities;
}

int timesIn(const std::vector<Number>& numbers, Wagon wagon)
{
    return static_cast<int>(std::count_if(numbers.begin(), numbers.end(),
                                          [&](const Number& each) { return each.value == wagon; }));
}

Wagon firstMissing(const std::vector<Number>& numbers)
{
    Wagon wagon = 1;
    while (timesIn(numbers, wagon) > 0) {
        ++wagon;
    }
    return wagon;
}

core::Result<Train, CodeError> readTrain(std::string_view text)
{
    const auto numbers = readNumbers(text);
    if (!numbers) {
        return numbers.error();
    }
    const int wagons = static_cast<int>(numbers->size());
    if (wagons == 0) {
        return CodeError{Cause::NoWagons};
    }
    if (wagons > maxWagons) {
        return CodeError{Cause::TooManyWagons, {}, wagons};
    }
    Train train;
    for (const auto& [wagon, typed] : *numbers) {
        if (wagon < 1 || wagon > wagons) {
            return CodeError{Cause::UnknownWagon, core::excerpt(typed), wagons,
                             firstMissing(*numbers)};
        }
        if (const int times = timesIn(*numbers, wagon); times > 1) {
            return CodeError{Cause::RepeatedWagon, {}, wagon, firstMissing(*numbers), times};
        }
        train.push_back(wagon);
    }
    return train;
}

core::Result<State, CodeError> readLine(std::string_view line)
{
    // A code copied from the end of a sentence brings its full stop along.
    if (line.ends_with('.')) {
        line.remove_suffix(1);
    }
    const auto colon = line.find(':');
    if (colon == std::string_view::npos) {
        return CodeError{Cause::NoColon};
    }
    if (colon != line.rfind(':')) {
        return CodeError{Cause::SeveralColons};
    }
    const auto capacities = readCapacities(line.substr(0, colon));
    if (!capacities) {
        return capacities.error();
    }
    const auto train = readTrain(line.substr(colon + 1));
    if (!train) {
        return train.error();
    }
    return freshYard(*capacities, *train);
}

} // namespace

std::string codeOf(const State& fresh)
{
    std::string code;
    for (const Siding& each : fresh.sidings) {
        code.append(code.empty() ? "" : ",").append(std::to_string(each.capacity));
    }
    char separator = ':';
    for (const Wagon wagon : fresh.arrival) {
        code.append(1, separator).append(std::to_string(wagon));
        separator = ',';
    }
    return code;
}

core::Result<State, CodeError> readCode(std::string_view bytes)
{
    const auto lines = readCodes(bytes);
    if (!lines) {
        return lines.error();
    }
    if (lines->size() > 1) {
        return CodeError{Cause::SeveralCodes};
    }
    return lines->front().yard;
}

core::Result<std::vector<CodeLine>, CodeError> readCodes(std::string_view bytes)
{
    if (bytes.size() > core::maxTextBytes) {
        return CodeError{Cause::TooLong};
    }
    std::vector<CodeLine> lines;
    for (const core::TextLine& line : core::contentLines(bytes)) {
        lines.push_back({line.number, readLine(line.text)});
    }
    if (lines.empty()) {
        return CodeError{Cause::Empty};
    }
    return lines;
}

std::string nameOf(Move move)
{
    return {move.from.name, move.to.name};
}

std::string nameOf(std::span<const Move> moves)
{
    std::string text;
    for (const Move each : moves) {
        text.append(text.empty() ? "" : " ").append(nameOf(each));
    }
    return text;
}

std::optional<std::vector<Move>> readMoves(std::string_view bytes)
{
    constexpr std::string_view separators = " \n,;[]->";
    constexpr std::string_view arrow = "\u2192";
    std::string text = core::plainText(bytes);
    for (auto at = text.find(arrow); at != std::string::npos; at = text.find(arrow, at)) {
        text.replace(at, arrow.size(), arrow.size(), ' ');
    }
    std::vector<Track> names;
    for (const char c : text) {
        if (c >= 'a' && c <= 'z') {
            names.push_back({static_cast<char>(c - 'a' + 'A')});
        } else if ((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')) {
            names.push_back({c});
        } else if (separators.find(c) == std::string_view::npos) {
            return std::nullopt;
        }
    }
    if (names.size() % 2 != 0) {
        return std::nullopt;
    }
    std::vector<Move> moves;
    for (std::size_t i = 0; i < names.size(); i += 2) {
        moves.push_back({names[i], names[i + 1]});
    }
    return moves;
}

} // namespace yard
