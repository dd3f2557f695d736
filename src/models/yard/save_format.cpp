#include "models/yard/save_format.h"

#include "games/yard/code.h"

#include <QJsonArray>

#include <algorithm>

namespace save_format {
namespace {

using yard::Mode;
using yard::Position;

constexpr int mostMoves = 1'000'000;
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
            {"helped", result.helped}};
}

std::optional<yard::LevelResult> resultFrom(const QJsonValue& json)
{
    const auto level = within(json["level"], 1, yard::lastLevel);
    const auto par = within(json["par"], 1, mostMoves);
    const auto moves = within(json["moves"], par.value_or(1), mostMoves);
    if (!level || !par || !moves) {
        return std::nullopt;
    }
    return yard::LevelResult{*level, *moves, *par, json["helped"].toBool()};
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
    const auto level =
        mode == Mode::Own ? within(json["level"], 0, 0) : within(json["level"], 1, yard::lastLevel);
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

QJsonObject toJson(Attempt attempt, bool withYard)
{
    std::string steps;
    for (const Position& position : attempt) {
        steps.append(steps.empty() || position.step.empty() ? "" : " ");
        for (const yard::Move move : position.step) {
            steps.append(yard::nameOf(move));
        }
    }
    QJsonObject json{{"steps", QString::fromStdString(steps)},
                     {"ended", attempt.back().ended},
                     {"helpSeen", attempt.back().helpSeen},
                     {"finishedUnaided", attempt.back().finishedUnaided}};
    if (withYard) {
        json["yard"] = toJson(*attempt.front().setup);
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
    entries.back().helpSeen = json["helpSeen"].toBool();
    for (const QString& step : json["steps"].toString().split(u' ', Qt::SkipEmptyParts)) {
        auto next = afterStep(entries.back(), step);
        if (!next) {
            return false;
        }
        entries.push_back(std::move(*next));
    }
    entries.back().finishedUnaided =
        yard::isSolved(entries.back().yard) && json["finishedUnaided"].toBool();
    if (json["ended"].toBool()) {
        entries.push_back(yard::ended(entries.back()));
        return mode == Mode::Run;
    }
    return true;
}

} // namespace

QJsonObject toJson(const yard::Game& game)
{
    const Attempt entries = game.entries();
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].step.empty() && !entries[i].ended) {
            starts.push_back(i);
        }
    }
    std::size_t first = starts.size() - std::min<std::size_t>(starts.size(), mostAttempts);
    while (starts[first] > game.cursor()) {
        --first;
    }

    starts.push_back(entries.size());
    QJsonArray attempts;
    for (std::size_t i = first; i + 1 < starts.size(); ++i) {
        const bool newYard = i == first || entries[starts[i]].setup != entries[starts[i] - 1].setup;
        attempts.append(toJson(entries.subspan(starts[i], starts[i + 1] - starts[i]), newYard));
    }
    return {{"attempts", attempts}, {"cursor", static_cast<int>(game.cursor() - starts[first])}};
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
    }
    return records;
}

} // namespace save_format
