#include "games/yard/yard_saves.h"

#include "games/yard/daily_save.h"
#include "games/yard/rules/code.h"
#include "games/yard/rules/lessons.h"
#include "games/yard/rules/rule_of_thumb.h"
#include "games/yard/yard_game.h"

#include <QJsonArray>

#include <algorithm>
#include <array>
#include <iterator>

namespace yard_saves {
namespace {

using yard::Mode;
using yard::Position;

constexpr int mostMoves = 100'000'000;
// Well past any calendar, and far from overflow.
constexpr int furthestDay = 10'000'000;

std::optional<int> within(const QJsonValue& json, int least, int most)
{
    const int value = json.toInt(least - 1);
    return value >= least && value <= most ? std::optional(value) : std::nullopt;
}

QJsonObject toJson(const yard::LevelResult& result)
{
    return {{"level", result.level},
            {"moves", result.moves},
            {"par", result.par},
            {"helped", storage::helpToJson(result.help)}};
}

std::optional<yard::LevelResult> resultFrom(const QJsonValue& json)
{
    const auto level = within(json["level"], 1, yard::lastLevel);
    const auto par = within(json["par"], 1, mostMoves);
    const auto moves = within(json["moves"], par.value_or(1), mostMoves);
    if (!level || !par || !moves) {
        return std::nullopt;
    }
    return yard::LevelResult{*level, *moves, *par, storage::helpFrom(json["helped"])};
}

QJsonObject toJson(const yard::Setup& setup)
{
    QJsonObject json{{"code", QString::fromStdString(yard::codeOf(setup.puzzle.yard))},
                     {"solution", QString::fromStdString(yard::nameOf(setup.puzzle.solution))},
                     {"proven", setup.puzzle.proven},
                     {"level", setup.level}};
    if (setup.mode == Mode::Daily) {
        json["day"] = setup.day;
    }
    if (setup.mode == Mode::Run) {
        QJsonArray cleared;
        for (const yard::LevelResult& result : setup.run.cleared) {
            cleared.append(toJson(result));
        }
        // JSON's numbers cannot hold 64 bits.
        json["seed"] = QString::number(setup.run.seed);
        json["cleared"] = cleared;
    }
    return json;
}

std::optional<yard::Run> runFrom(const QJsonValue& json, int level)
{
    const QJsonArray cleared = json["cleared"].toArray();
    bool isNumber = false;
    yard::Run run{json["seed"].toString().toULongLong(&isNumber),
                  level - static_cast<int>(cleared.size())};
    if (!isNumber || run.firstLevel < 1) {
        return std::nullopt;
    }
    for (const auto& each : cleared) {
        const auto result = resultFrom(each);
        if (!result || result->level != yard::currentLevel(run)) {
            return std::nullopt;
        }
        run.cleared.push_back(*result);
    }
    return run;
}

std::optional<yard::Setup> setupFrom(const QJsonValue& json, Mode mode)
{
    const auto fresh = yard::readCode(json["code"].toString().toStdString());
    const auto solution = yard::readMoves(json["solution"].toString().toStdString());
    const int most = mode == Mode::Lesson ? yard::lastLesson : yard::lastLevel;
    const auto level =
        mode == Mode::Own ? within(json["level"], 0, 0) : within(json["level"], 1, most);
    if (!fresh || !solution || !level) {
        return std::nullopt;
    }
    const auto end = yard::moveAll(*fresh, *solution);
    const auto run = mode == Mode::Run ? runFrom(json, *level) : yard::Run{};
    const auto day = mode == Mode::Daily ? within(json["day"], -furthestDay, furthestDay) : 0;
    if (!end || !yard::isSolved(*end) || !run || !day) {
        return std::nullopt;
    }
    return yard::Setup{{*fresh, *solution, json["proven"].toBool()}, *level, *run, mode, *day};
}

// The positions from one opening or restart up to the next.
using Attempt = std::span<const Position>;

// Wagons that went straight out do not count, as the game may have sent them by itself.
bool isUnplayedRun(const yard::Game& game)
{
    return std::ranges::all_of(game.entries(), [&](const Position& each) {
        return each.setup == game.current().setup && each.setup->mode == Mode::Run &&
               each.setup->level == 1 && !each.ended &&
               each.yard.count == std::ssize(each.yard.departure);
    });
}

template <Mode Wanted>
std::optional<yard::Game> gameIn(const QJsonObject& json)
{
    return gameFrom(json, Wanted);
}

bool isStart(const Position& position)
{
    return position.step.empty() && !position.ended;
}

// The newest positions within the limits, or as late a stretch as still holds the cursor.
std::pair<std::size_t, std::size_t> keptPart(const yard::Game& game)
{
    const Attempt entries = game.entries();
    int attempts = 1;
    std::size_t moves = 0;
    const auto hasRoomToReach = [&](const Position& position) {
        const int withIt = attempts + (isStart(position) ? 1 : 0);
        if (withIt > mostAttempts || moves + position.step.size() > mostKeptMoves) {
            return false;
        }
        attempts = withIt;
        moves += position.step.size();
        return true;
    };
    std::size_t last = game.cursor() + 1;
    while (last < entries.size() && hasRoomToReach(entries[last])) {
        ++last;
    }
    std::size_t first = game.cursor();
    while (first > 0 && hasRoomToReach(entries[first])) {
        --first;
    }
    return {first, last};
}

// A position in mid-play is written as a way to finish from it, which the rules can check.
QJsonObject toJson(const yard::State& midway)
{
    const auto finish = yard::ruleOfThumb(midway).value_or(std::vector<yard::Move>());
    return {{"moves", midway.count}, {"finish", QString::fromStdString(yard::nameOf(finish))}};
}

std::optional<yard::State> midwayFrom(const QJsonValue& json, const yard::Puzzle& puzzle)
{
    const auto moves = within(json["moves"], 1, mostMoves);
    const auto finish = yard::readMoves(json["finish"].toString().toStdString());
    if (!moves || !finish) {
        return std::nullopt;
    }
    const auto midway =
        yard::moveAll(*yard::moveAll(puzzle.yard, puzzle.solution), yard::reversed(*finish));
    if (!midway) {
        return std::nullopt;
    }
    yard::State state = *midway;
    state.count = *moves;
    return state;
}

QJsonObject toJson(Attempt attempt, bool withYard)
{
    std::string steps;
    for (const Position& position : attempt.subspan(1)) {
        steps.append(steps.empty() || position.step.empty() ? "" : " ");
        for (const yard::Move move : position.step) {
            steps.append(yard::nameOf(move));
        }
    }
    QJsonObject json{{"steps", QString::fromStdString(steps)},
                     {"ended", attempt.back().ended},
                     {"helpSeen", storage::helpToJson(attempt.front().help)},
                     {"finishedUnaided", yard::isSolved(attempt.back().yard) &&
                                             attempt.back().help == core::Help::None}};
    if (attempt.back().help == core::Help::OneMove) {
        json["wonWith"] = storage::helpToJson(attempt.back().help);
    }
    if (withYard) {
        json["yard"] = toJson(*attempt.front().setup);
    }
    if (attempt.front().yard.count > 0) {
        json["from"] = toJson(attempt.front().yard);
    }
    return json;
}

std::optional<Position> afterStep(Position position, const QString& names)
{
    const auto step = yard::readMoves(names.toStdString());
    if (!step || step->empty() || yard::isSolved(position.yard)) {
        return std::nullopt;
    }
    const auto next = yard::moveAll(position.yard, *step);
    if (!next) {
        return std::nullopt;
    }
    position.yard = *next;
    position.step = *step;
    return position;
}

bool appendAttempt(std::vector<Position>& entries, const QJsonValue& json, Mode mode)
{
    if (json["yard"].isUndefined() && !entries.empty()) {
        entries.push_back(yard::restarted(entries.back()));
    } else if (const auto setup = setupFrom(json["yard"], mode)) {
        entries.push_back(yard::opening(*setup));
    } else {
        return false;
    }
    if (json["from"].isObject()) {
        const auto midway = midwayFrom(json["from"], entries.back().setup->puzzle);
        if (!midway) {
            return false;
        }
        entries.back().yard = *midway;
    }
    entries.back().help = storage::helpFrom(json["helpSeen"]);
    for (const QString& step : json["steps"].toString().split(u' ', Qt::SkipEmptyParts)) {
        auto next = afterStep(entries.back(), step);
        if (!next) {
            return false;
        }
        entries.push_back(std::move(*next));
    }
    // A win keeps the help that it had, whatever was seen afterwards.
    if (yard::isSolved(entries.back().yard) &&
        (json["finishedUnaided"].toBool() || !json["wonWith"].isUndefined())) {
        entries.back().help = storage::helpFrom(json["wonWith"]);
    }
    if (json["ended"].toBool()) {
        entries.push_back(yard::ended(entries.back()));
        return mode == Mode::Run;
    }
    return true;
}

} // namespace

QString nameOf(Mode mode)
{
    constexpr std::array names{"yard-run", "yard-daily", "yard-practice", "yard-own",
                               "yard-lesson"};
    return names.at(static_cast<std::size_t>(mode));
}

PuzzleSaves<yard::Rules> gamesOf(Mode mode)
{
    return {mode == Mode::Daily ? gameIn<Mode::Daily> : gameIn<Mode::Lesson>, toJson};
}

Histories<yard::Rules>::Store storeIn(SaveFolder& saves)
{
    const auto load = [&saves](const QString& name) -> std::vector<yard::Game> {
        for (const Mode mode : {Mode::Run, Mode::Daily, Mode::Practice, Mode::Own, Mode::Lesson}) {
            if (name == nameOf(mode) && yard::hasGameForEach(mode)) {
                return gamesOf(mode).load(saves, name);
            }
            const auto read = [mode](const QJsonObject& json) { return gameFrom(json, mode); };
            if (auto game = name == nameOf(mode) ? saves.read(name, read) : std::nullopt) {
                return {std::move(*game)};
            }
        }
        return {};
    };
    return {load, [&saves](const QString& name, const yard::Game& game, bool hasChanged) {
                if (const Mode mode = game.current().setup->mode; yard::hasGameForEach(mode)) {
                    gamesOf(mode).save(saves, name, game, hasChanged);
                } else {
                    saves.save(name, [kept = game.snapshot()] { return toJson(kept.whole()); });
                }
            }};
}

SaveKinds kinds()
{
    const auto write = [](const auto& value) { return toJson(value); };
    const auto game = [write](Mode mode) {
        const auto read = [mode](const QJsonObject& json) { return gameFrom(json, mode); };
        return SaveKind::of(nameOf(mode), read, write, joined);
    };
    return {game(Mode::Run).titled([] { return YardGame::tr("Run"); }),
            gamesOf(Mode::Daily).kind(nameOf(Mode::Daily), daily_save::upgrades()).titled([] {
                return YardGame::tr("Daily yard");
            }),
            game(Mode::Practice).titled([] { return YardGame::tr("Practice"); }),
            game(Mode::Own).titled([] { return YardGame::tr("Own yard"); }),
            gamesOf(Mode::Lesson).kind(nameOf(Mode::Lesson)).titled([] {
                return YardGame::tr("Lessons");
            }),
            Bests::stars.kind(lessonStarsName).titled([] { return YardGame::tr("Lessons"); }),
            runs.kind(runsName).titled([] { return YardGame::tr("Records"); }),
            SaveKind::of(recordsName, recordsFrom, write, yard::merged).titled([] {
                return YardGame::tr("Records");
            }),
            OwnBests::kind("yard"),
            PuzzleLog::kind(logName).titled([] { return YardGame::tr("Help"); })};
}

QJsonObject toJson(const yard::Game& game)
{
    const Attempt entries = game.entries();
    const auto [first, last] = keptPart(game);
    QJsonArray attempts;
    for (std::size_t start = first, end = first + 1; start < last; ++end) {
        if (end == last || isStart(entries[end])) {
            const bool newYard = start == first || entries[start].setup != entries[start - 1].setup;
            attempts.append(toJson(entries.subspan(start, end - start), newYard));
            start = end;
        }
    }
    return {{"attempts", attempts}, {"cursor", static_cast<int>(game.cursor() - first)}};
}

std::optional<yard::Game> gameFrom(const QJsonObject& json, Mode mode)
{
    std::vector<Position> entries;
    for (const auto& attempt : json["attempts"].toArray()) {
        if (!appendAttempt(entries, attempt, mode)) {
            return std::nullopt;
        }
    }
    const auto cursor = within(json["cursor"], 0, static_cast<int>(entries.size()) - 1);
    if (!cursor) {
        return std::nullopt;
    }
    return yard::Game(std::move(entries), static_cast<std::size_t>(*cursor));
}

yard::Game joined(const yard::Game& ours, const yard::Game& theirs)
{
    if (isUnplayedRun(ours) != isUnplayedRun(theirs)) {
        return isUnplayedRun(ours) ? theirs : ours;
    }
    const auto same = [](const Position& a, const Position& b) {
        return a.yard == b.yard && a.ended == b.ended && *a.setup == *b.setup;
    };
    const auto level = [](const Position& position) {
        return position.setup->mode == Mode::Run && !position.ended ? position.setup->level : 1;
    };
    if (level(ours.current()) == level(theirs.current())) {
        return storage::joined(ours, theirs, same, yard::Rules::isUnderWay);
    }
    const auto [behind, ahead] = std::minmax(ours, theirs, [&](const auto& a, const auto& b) {
        return level(a.current()) < level(b.current());
    });
    const auto isItsRunLater = [&left = *behind.current().setup](const Position& position) {
        return position.setup->run.seed == left.run.seed && position.setup->level > left.level;
    };
    return std::ranges::any_of(ahead.entries(), isItsRunLater) ||
                   storage::continues(ahead, behind, same)
               ? ahead
               : storage::stacked(ahead, behind);
}

QJsonObject toJson(const yard::Records& records)
{
    QJsonArray reached;
    std::copy(records.reached.begin(), records.reached.end(), std::back_inserter(reached));
    QJsonArray levels;
    for (const auto& [level, result] : records.levels) {
        levels.append(toJson(result));
    }
    QJsonArray days;
    for (const auto& [day, result] : records.days) {
        QJsonObject json = toJson(result);
        json["day"] = day;
        if (records.late.contains(day)) {
            json["late"] = true;
        }
        days.append(json);
    }
    return {{"reached", reached}, {"levels", levels}, {"days", days}};
}

std::optional<yard::Records> recordsFrom(const QJsonObject& json)
{
    if (!json["reached"].isArray() || !json["levels"].isArray() || !json["days"].isArray()) {
        return std::nullopt;
    }
    yard::Records records;
    for (const auto& each : json["reached"].toArray()) {
        const auto level = within(each, 1, yard::lastLevel);
        if (!level) {
            return std::nullopt;
        }
        records.reached.insert(*level);
    }
    for (const auto& each : json["levels"].toArray()) {
        const auto result = resultFrom(each);
        if (!result) {
            return std::nullopt;
        }
        records.levels[result->level] = *result;
    }
    for (const auto& each : json["days"].toArray()) {
        const auto result = resultFrom(each);
        const auto day = within(each.toObject().value("day"), -furthestDay, furthestDay);
        if (!result || !day) {
            return std::nullopt;
        }
        records.days[*day] = *result;
        if (each.toObject().value("late").toBool()) {
            records.late.insert(*day);
        }
    }
    return records;
}

} // namespace yard_saves
