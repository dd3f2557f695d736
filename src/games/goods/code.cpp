#include "games/goods/code.h"

#include "core/typed_text.h"

#include <algorithm>

namespace goods {
namespace {

using Cause = CodeError::Cause;

bool isLetter(char c)
{
    return c >= 'A' && c <= 'Z';
}

// In capitals and without gaps. A Japanese keyboard gives the wave dash for "~".
std::string squeezed(std::string_view text)
{
    constexpr std::string_view waveDash = "\u301C";
    std::string tight;
    for (const char c : text) {
        if (std::string_view(" ,;\n").find(c) == std::string_view::npos) {
            tight += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
        }
        if (tight.ends_with(waveDash)) {
            tight.replace(tight.size() - waveDash.size(), waveDash.size(), 1, '~');
        }
    }
    return tight;
}

// Takes the number at the front. It gives -1 if there is none.
int takeNumber(std::string_view& text)
{
    constexpr int pastEveryLimit = 1000;
    int number = -1;
    for (; !text.empty() && text.front() >= '0' && text.front() <= '9'; text.remove_prefix(1)) {
        number = std::min(std::max(number, 0) * 10 + (text.front() - '0'), pastEveryLimit);
    }
    return number;
}

bool take(std::string_view& text, char wanted)
{
    const bool isThere = text.starts_with(wanted);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

std::optional<CodeError> readHeadshunts(std::string_view text, Yard& yard)
{
    CodeError bad{Cause::BadHeadshunt, 0, core::excerpt(text)};
    const auto fits = [](int places) { return places >= 1 && places <= maxHeadshunt; };
    yard.nearHeadshunt = takeNumber(text);
    const bool hasFar = take(text, '+');
    yard.farHeadshunt = hasFar ? takeNumber(text) : 0;
    if (!fits(yard.nearHeadshunt) || (hasFar && !fits(yard.farHeadshunt)) || !text.empty()) {
        return bad;
    }
    return std::nullopt;
}

std::optional<CodeError> readShape(std::string_view text, Track& track)
{
    const std::string_view whole = text;
    track.places = takeNumber(text);
    if (track.places < 1 || track.places > maxPlaces) {
        const auto digits = whole.size() - text.size();
        return CodeError{Cause::BadPlaces, 0,
                         core::excerpt(digits > 0 ? whole.substr(0, digits) : whole)};
    }
    const CodeError bad{Cause::BadKind, 0, core::excerpt(text)};
    track.opens = take(text, 'F') ? Opens::Far : take(text, 'O') ? Opens::Both : Opens::Near;
    const bool hasShed = take(text, 'S');
    track.shed = hasShed ? takeNumber(text) : 0;
    return !text.empty() || (hasShed && track.shed < 1) ? std::optional(bad) : std::nullopt;
}

std::optional<CodeError> strayIn(std::string_view train)
{
    const auto stray = std::find_if_not(train.begin(), train.end(), isLetter);
    if (stray == train.end()) {
        return std::nullopt;
    }
    return CodeError{Cause::NotAWagon, 0, core::excerpt(train.substr(stray - train.begin()))};
}

std::optional<CodeError> readTrack(std::string_view text, Track& track, Train& wagons)
{
    const auto colon = text.find(':');
    if (colon == std::string_view::npos) {
        return CodeError{Cause::NoColon};
    }
    if (auto fault = readShape(text.substr(0, colon), track)) {
        return fault;
    }
    text.remove_prefix(colon + 1);
    const auto sign = text.find_first_of("=~");
    wagons = text.substr(0, sign);
    if (sign != std::string_view::npos) {
        track.order = text[sign] == '=' ? Order::InSequence : Order::InAny;
        track.wanted = text.substr(sign + 1);
    }
    const auto stray = strayIn(wagons);
    return stray ? stray : strayIn(track.wanted);
}

std::optional<CodeError> faultOfTrack(const Yard& yard, const Track& track, const Train& wagons)
{
    if (track.opens != Opens::Near && track.shed > 0) {
        return CodeError{Cause::ShedNotNear};
    }
    if (track.opens != Opens::Near && yard.farHeadshunt == 0) {
        return CodeError{Cause::NoFarEnd};
    }
    for (const auto& [cause, places] : {std::pair{Cause::ShedTooDeep, track.shed},
                                        {Cause::Overfull, placesOf(wagons)},
                                        {Cause::OrderTooLong, placesOf(track.wanted)}}) {
        if (places > track.places) {
            return CodeError{cause, 0, {}, places, track.places};
        }
    }
    return std::nullopt;
}

} // namespace

std::string codeOf(const Job& job)
{
    std::string code = 'G' + std::to_string(job.yard.nearHeadshunt);
    if (job.yard.farHeadshunt > 0) {
        code += '+' + std::to_string(job.yard.farHeadshunt);
    }
    for (std::size_t i = 0; i < job.yard.tracks.size(); ++i) {
        const Track& track = job.yard.tracks[i];
        code += '/' + std::to_string(track.places);
        code += track.opens == Opens::Far ? "f" : track.opens == Opens::Both ? "o" : "";
        code += track.shed > 0 ? 's' + std::to_string(track.shed) : "";
        code += ':' + job.start.tracks[i];
        if (track.order != Order::None) {
            code += (track.order == Order::InSequence ? '=' : '~') + track.wanted;
        }
    }
    return code;
}

std::optional<CodeError> faultOf(const Job& job)
{
    const Train stock = stockOf(job.start);
    if (stock.size() > maxWagons) {
        return CodeError{Cause::TooManyWagons, 0, {}, static_cast<int>(stock.size())};
    }
    Train ordered;
    for (int i = 0; i < std::ssize(job.yard.tracks); ++i) {
        if (auto fault = faultOfTrack(job.yard, job.yard.tracks[i], job.start.tracks[i])) {
            fault->track = i + 1;
            return fault;
        }
        ordered += job.yard.tracks[i].wanted;
    }
    for (const Wagon wagon : ordered) {
        const auto wanted = static_cast<int>(std::count(ordered.begin(), ordered.end(), wagon));
        const auto there = static_cast<int>(std::count(stock.begin(), stock.end(), wagon));
        if (wanted > there) {
            return CodeError{Cause::ShortOfStock, 0, {wagon}, wanted, there};
        }
    }
    return stock.empty() ? std::optional(CodeError{Cause::NoWagons}) : std::nullopt;
}

core::Result<Job, CodeError> readCode(std::string_view bytes)
{
    if (bytes.size() > maxFileBytes) {
        return CodeError{Cause::TooLong};
    }
    const std::vector<core::TextLine> lines = core::contentLines(bytes);
    if (lines.size() != 1) {
        return CodeError{lines.empty() ? Cause::Empty : Cause::SeveralCodes};
    }
    return readLine(lines.front().text);
}

core::Result<Job, CodeError> readLine(std::string_view line)
{
    auto job = readDraft(line);
    if (const auto fault = job ? faultOf(*job) : std::nullopt) {
        return *fault;
    }
    return job;
}

core::Result<Job, CodeError> readDraft(std::string_view line)
{
    const std::string tight = squeezed(line);
    std::string_view rest = tight;
    // A code copied from the end of a sentence brings its full stop along.
    rest.remove_suffix(rest.ends_with('.') ? 1 : 0);
    rest.remove_suffix(rest.ends_with('/') ? 1 : 0);
    if (!take(rest, 'G')) {
        return CodeError{Cause::NoPrefix};
    }
    const auto takePart = [&rest] {
        const std::string_view part = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(rest.size(), part.size() + 1));
        return part;
    };
    const auto tracks = static_cast<int>(std::count(rest.begin(), rest.end(), '/'));
    if (tracks == 0 || tracks > maxTracks) {
        return CodeError{tracks == 0 ? Cause::NoTracks : Cause::TooManyTracks, 0, {}, tracks};
    }
    Job job;
    if (const auto fault = readHeadshunts(takePart(), job.yard)) {
        return *fault;
    }
    for (int number = 1; number <= tracks; ++number) {
        if (auto fault = readTrack(takePart(), job.yard.tracks.emplace_back(),
                                   job.start.tracks.emplace_back())) {
            fault->track = number;
            return *fault;
        }
    }
    return job;
}

core::Result<Train, CodeError> readTrain(std::string_view bytes)
{
    const Train train = squeezed(core::plainText(bytes));
    if (const auto stray = strayIn(train)) {
        return *stray;
    }
    return train;
}

std::string nameOf(Move move)
{
    return move.runsRound() ? "R"
                            : std::to_string(move.track) + (move.taken > 0 ? '+' : '-') +
                                  std::to_string(std::abs(move.taken));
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
    const std::string text = core::plainText(bytes);
    std::string_view rest = text;
    const auto skip = [&rest](std::string_view gaps) {
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(gaps)));
        return !rest.empty();
    };
    std::vector<Move> moves;
    while (skip(" \n,;[]")) {
        if (take(rest, 'R') || take(rest, 'r')) {
            moves.push_back(runRound);
            continue;
        }
        const int track = takeNumber(rest);
        skip(" ");
        const int sign = take(rest, '+') ? 1 : take(rest, '-') ? -1 : 0;
        skip(" ");
        const int wagons = takeNumber(rest);
        if (track < 0 || sign == 0 || wagons < 1) {
            return std::nullopt;
        }
        moves.push_back({track, sign * wagons});
    }
    return moves;
}

} // namespace goods
