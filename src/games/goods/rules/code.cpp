#include "games/goods/rules/code.h"

#include "games/goods/rules/endings.h"

#include "core/letter_code.h"
#include "core/typed_text.h"

#include <algorithm>
#include <cstdlib>

namespace goods {
namespace {

using Cause = CodeError::Cause;

// A share code spells the code after its G with these. The first ends it. More may be appended.
constexpr std::string_view symbols = ".ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/:=~+fos";
constexpr int symbolBits = 6;
// In place of the first, this ends a code that a name follows, in UTF-8 and with a zero after it.
constexpr int nameFollows = 63;
constexpr std::string_view gaps = " ,;\n";

bool isLetter(char c)
{
    return c >= 'A' && c <= 'Z';
}

bool isSmallLetter(char c)
{
    return c >= 'a' && c <= 'z';
}

// In capitals and without gaps. A Japanese keyboard gives the wave dash for "~".
std::string squeezed(std::string_view text)
{
    constexpr std::string_view waveDash = "\u301C";
    std::string tight;
    for (const char c : text) {
        if (gaps.find(c) == std::string_view::npos) {
            tight += isSmallLetter(c) ? static_cast<char>(c - 'a' + 'A') : c;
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

std::optional<CodeError> readHeadshunts(std::string_view text, Job& job)
{
    CodeError bad{Cause::BadHeadshunt, 0, core::excerpt(text)};
    int engines = 0;
    const auto read = [&](End end, int& places) {
        places = takeNumber(text);
        if (take(text, ':')) {
            ++engines;
            job.start.end = end;
            job.start.held.assign(text.begin(),
                                  std::find_if_not(text.begin(), text.end(), isLetter));
            text.remove_prefix(job.start.held.size());
        }
        return places >= 1 && places <= maxHeadshunt;
    };
    if (!read(End::Near, job.yard.nearHeadshunt) ||
        (take(text, '+') && !read(End::Far, job.yard.farHeadshunt)) || !text.empty()) {
        return bad;
    }
    return engines > 1 ? std::optional(CodeError{Cause::TwoEngines}) : std::nullopt;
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

// What follows the plus sign, at that track or at any.
std::optional<CodeError> readTrainOrder(std::string_view text, int track, Yard& yard)
{
    if (!yard.train.wanted.empty() || text.find_first_of("+=~") != std::string_view::npos) {
        return CodeError{Cause::TwoTrains};
    }
    yard.train = {Train(text), track};
    return text.empty() ? CodeError{Cause::EmptyTrain} : strayIn(text);
}

std::optional<CodeError> readTrack(std::string_view text, Yard& yard, Train& wagons)
{
    Track& track = yard.tracks.emplace_back();
    const auto colon = text.find(':');
    if (colon == std::string_view::npos) {
        return CodeError{Cause::NoColon};
    }
    if (auto fault = readShape(text.substr(0, colon), track)) {
        return fault;
    }
    text.remove_prefix(colon + 1);
    const auto sign = text.find_first_of("=~+");
    wagons = text.substr(0, sign);
    if (sign != std::string_view::npos && text[sign] == '+') {
        if (auto fault =
                readTrainOrder(text.substr(sign + 1), static_cast<int>(yard.tracks.size()), yard)) {
            return fault;
        }
    } else if (sign != std::string_view::npos) {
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

std::optional<CodeError> shortageOf(const Train& ordered, const Train& stock)
{
    for (const Wagon wagon : ordered) {
        const auto wanted = static_cast<int>(std::count(ordered.begin(), ordered.end(), wagon));
        const auto there = static_cast<int>(std::count(stock.begin(), stock.end(), wagon));
        if (wanted > there) {
            return CodeError{Cause::ShortOfStock, 0, {wagon}, wanted, there};
        }
    }
    return std::nullopt;
}

std::optional<CodeError> faultOfEngine(const Job& job)
{
    const Train& held = job.start.held;
    if (const int room = job.yard.headshuntAt(job.start.end); placesOf(held) > room) {
        return CodeError{Cause::EngineOverfull, 0, {}, placesOf(held), room};
    }
    return !held.empty() && isTanker(held.back()) ? std::optional(CodeError{Cause::TankerByEngine})
                                                  : std::nullopt;
}

std::string spelt(std::string_view code, std::string_view name)
{
    core::Bits bits;
    for (const char each : code.substr(1)) {
        bits.put(static_cast<int>(symbols.find(each)), symbolBits);
    }
    bits.put(name.empty() ? 0 : nameFollows, symbolBits);
    for (const char byte : name.empty() ? std::string() : std::string(name) + '\0') {
        bits.put(static_cast<unsigned char>(byte), 8);
    }
    return core::spell(sharePrefix, bits);
}

// The written code, and the name.
std::pair<std::string, std::string> unspelt(std::string_view line)
{
    core::Bits bits = core::bitsAfter(sharePrefix, line);
    std::string code = "G";
    int symbol = bits.take(symbolBits);
    for (; symbol > 0 && symbol < std::ssize(symbols); symbol = bits.take(symbolBits)) {
        code += symbols[symbol];
    }
    std::string name;
    for (int byte = symbol == nameFollows ? bits.take(8) : 0;
         byte > 0 && name.size() < maxNameBytes; byte = bits.take(8)) {
        name += static_cast<char>(byte);
    }
    return {code, name};
}

core::Result<Job, CodeError> readShareCode(std::string_view line)
{
    const auto [code, name] = unspelt(line);
    return core::isSameCode(line, spelt(code, name)) ? readDraft(code) : CodeError{Cause::Mistyped};
}

// By their first bytes in UTF-8: the planes past the first, and the two blocks of older faces.
std::optional<CodeError> emojiIn(std::string_view line)
{
    const std::size_t at =
        std::min({line.find('\xF0'), line.find("\xE2\x98"), line.find("\xE2\x9D")});
    return at == std::string_view::npos
               ? std::nullopt
               : std::optional(CodeError{Cause::Emoji, 0,
                                         std::string(line.substr(at, line[at] == '\xF0' ? 4 : 3))});
}

// Whether a gap stands before a wagon, as in "3: AB" or "3:A B".
bool spacesItsWagons(std::string_view code)
{
    for (auto gap = code.find_first_of(gaps); gap != std::string_view::npos;) {
        const auto next = code.find_first_not_of(gaps, gap);
        if (next == std::string_view::npos) {
            break;
        }
        const bool followsNumber = gap > 0 && code[gap - 1] >= '0' && code[gap - 1] <= '9';
        if (gap > 0 && !followsNumber && (isLetter(code[next]) || isSmallLetter(code[next]))) {
            return true;
        }
        gap = code.find_first_of(gaps, next);
    }
    return false;
}

// Letters that stand apart after a whole code are its wagons only if its others are written so.
std::optional<CodeError> wordsAfter(std::string_view line)
{
    line = line.substr(0, line.find_last_not_of(" ,;./") + 1);
    const auto isWord = [](char c) {
        return isLetter(c) || isSmallLetter(c) || gaps.find(c) != std::string_view::npos;
    };
    const auto afterLastSign = std::find_if_not(line.rbegin(), line.rend(), isWord).base();
    const auto gap = line.find_first_of(gaps, afterLastSign - line.begin());
    if (gap == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view code = line.substr(0, gap);
    const std::string_view words = line.substr(line.find_first_not_of(gaps, gap));
    const auto job = readDraft(code);
    if (!job || faultOf(*job)) {
        return std::nullopt;
    }
    const bool changesCase = std::any_of(code.begin() + 1, code.end(), isLetter) &&
                             std::any_of(words.begin(), words.end(), isSmallLetter);
    return changesCase || !spacesItsWagons(code)
               ? std::optional(CodeError{Cause::WordsAfter, 0, core::excerpt(words)})
               : std::nullopt;
}

} // namespace

std::string codeOf(const Job& job)
{
    const bool isFar = job.start.end == End::Far;
    const std::string engine = isFar || !job.start.held.empty() ? ':' + job.start.held : "";
    const TrainOrder& train = job.yard.train;
    std::string code = 'G' + std::to_string(job.yard.nearHeadshunt) + (isFar ? "" : engine);
    if (job.yard.farHeadshunt > 0) {
        code += '+' + std::to_string(job.yard.farHeadshunt) + (isFar ? engine : "");
    }
    for (std::size_t i = 0; i < job.yard.tracks.size(); ++i) {
        const Track& track = job.yard.tracks[i];
        code += '/' + std::to_string(track.places);
        code += track.opens == Opens::Far ? "f" : track.opens == Opens::Both ? "o" : "";
        code += track.shed > 0 ? 's' + std::to_string(track.shed) : "";
        code += ':' + job.start.tracks[i];
        if (track.order != Order::None) {
            code += (track.order == Order::InSequence ? '=' : '~') + track.wanted;
        } else if (!train.wanted.empty() && train.track == static_cast<int>(i) + 1) {
            code += '+' + train.wanted;
        }
    }
    return train.wanted.empty() || train.track > 0 ? code : code + "/+" + train.wanted;
}

std::string shareCodeOf(const Job& job, std::string_view name)
{
    return spelt(codeOf(job), name.substr(0, std::min(maxNameBytes, name.find('\0'))));
}

std::string nameInCode(std::string_view bytes)
{
    const std::vector<core::TextLine> lines = core::contentLines(bytes);
    return lines.size() == 1 && core::hasPrefix(lines.front().text, sharePrefix)
               ? unspelt(lines.front().text).second
               : std::string();
}

std::optional<CodeError> faultOf(const Job& job)
{
    const Train stock = stockOf(job.start);
    if (stock.size() > maxWagons) {
        return CodeError{Cause::TooManyWagons, 0, {}, static_cast<int>(stock.size())};
    }
    for (int i = 0; i < std::ssize(job.yard.tracks); ++i) {
        if (auto fault = faultOfTrack(job.yard, job.yard.tracks[i], job.start.tracks[i])) {
            fault->track = i + 1;
            return fault;
        }
    }
    if (auto fault = faultOfEngine(job)) {
        return fault;
    }
    // A train that is made up anywhere may take in the wagons of a track's order.
    const std::vector<Ending> endings = endingsOf(job.yard);
    const auto isInStock = [&](const Ending& each) { return !shortageOf(each.wagons(), stock); };
    if (std::ranges::none_of(endings, isInStock)) {
        if (auto fault = shortageOf(orderedIn(job.yard), stock)) {
            return fault;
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
    const bool isShared = core::hasPrefix(line, sharePrefix);
    if (const auto emoji = emojiIn(line); emoji && !isShared) {
        return *emoji;
    }
    if (const auto words = isShared ? std::nullopt : wordsAfter(line)) {
        return *words;
    }
    auto job = isShared ? readShareCode(line) : readDraft(line);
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
    const std::size_t lastPart = std::min(rest.rfind('/'), rest.size());
    const bool endsInTrain = rest.substr(lastPart).starts_with("/+");
    const auto tracks =
        static_cast<int>(std::count(rest.begin(), rest.end(), '/')) - (endsInTrain ? 1 : 0);
    if (tracks == 0 || tracks > maxTracks) {
        return CodeError{tracks == 0 ? Cause::NoTracks : Cause::TooManyTracks, 0, {}, tracks};
    }
    Job job;
    if (const auto fault = readHeadshunts(takePart(), job)) {
        return *fault;
    }
    for (int number = 1; number <= tracks; ++number) {
        if (auto fault = readTrack(takePart(), job.yard, job.start.tracks.emplace_back())) {
            fault->track = number;
            return *fault;
        }
    }
    if (const auto fault =
            endsInTrain ? readTrainOrder(rest.substr(1), 0, job.yard) : std::nullopt) {
        return *fault;
    }
    return job;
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
    const auto skip = [&rest](std::string_view these) {
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(these)));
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
