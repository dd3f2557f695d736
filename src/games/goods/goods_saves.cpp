#include "games/goods/goods_saves.h"

#include "games/goods/goods_game.h"
#include "games/goods/photographs.h"
#include "games/goods/rules/branch_line.h"
#include "games/goods/rules/code.h"
#include "games/goods/rules/inglenook.h"
#include <QJsonDocument>

namespace goods_saves {
namespace {

// Well past any calendar, and far from overflow.
constexpr int furthestDay = 10'000'000;

QString textOf(std::span<const goods::Move> moves)
{
    return QString::fromStdString(goods::nameOf(moves));
}

QString textOf(const goods::Job& job)
{
    return QString::fromStdString(goods::codeOf(job));
}

QJsonObject puzzleToJson(const goods::Puzzle& puzzle)
{
    QJsonObject json{
        {"code", textOf(puzzle.job)},
        {"solution", textOf(puzzle.solution.moves)},
        {"proven", puzzle.solution.proven},
        {"level", puzzle.level},
        {"job", puzzle.lineJob < 0 ? "" : goods::line::jobs()[puzzle.lineJob].id.c_str()}};
    if (puzzle.day) {
        json["day"] = *puzzle.day;
    }
    if (!puzzle.solution.proven) {
        json["atLeast"] = puzzle.atLeast;
    }
    if (!puzzle.name.empty()) {
        json["name"] = QString::fromStdString(puzzle.name);
    }
    return json;
}

std::shared_ptr<const goods::Puzzle> puzzleFrom(const QJsonValue& json)
{
    const auto job = goods::readCode(json["code"].toString().toStdString());
    const auto moves = goods::readMoves(json["solution"].toString().toStdString());
    const int level = json["level"].toInt(-1);
    if (!job || !moves || level < 0 || level > goods::lastLevel) {
        return nullptr;
    }
    const bool proven = json["proven"].toBool();
    const auto end = goods::moveAll(job->yard, job->start, *moves);
    if (moves->empty() ? proven : !end || !goods::isDone(job->yard, *end)) {
        return nullptr;
    }
    const int onLine = goods::line::indexOf(json["job"].toString().toStdString()).value_or(-1);
    const bool isThatJob = onLine >= 0 && (goods::line::jobs()[onLine].job == *job ||
                                           goods::line::jobs()[onLine].former == *job);
    return std::make_shared<const goods::Puzzle>(goods::Puzzle{
        *job,
        {*moves, proven},
        level,
        isThatJob ? onLine : -1,
        json["day"].isDouble() ? std::optional(json["day"].toInt() % furthestDay) : std::nullopt,
        json["name"].toString().toStdString(),
        std::clamp(json["atLeast"].toInt(), 0, static_cast<int>(moves->size()))});
}

// Wagon 1 is "a". The tracks come first and the engine's wagons last, with slashes between.
QJsonObject positionToJson(const goods::Position& position)
{
    std::string wagons;
    for (const goods::Train& train : position.numbers.tracks) {
        wagons += train + '/';
    }
    wagons += position.numbers.held;
    for (char& each : wagons) {
        each = each == '/' ? each : static_cast<char>('a' + each - 1);
    }
    return {{"wagons", QString::fromStdString(wagons)},
            {"far", position.state.end == goods::End::Far},
            {"moves", position.state.count},
            {"step", textOf(position.step)}};
}

bool canStand(const goods::Yard& yard, const goods::State& state)
{
    return yard.headshuntAt(state.end) > 0 &&
           goods::placesOf(state.held) <= yard.headshuntAt(state.end) &&
           (state.held.empty() || !goods::isTanker(state.held.back())) &&
           std::equal(yard.tracks.begin(), yard.tracks.end(), state.tracks.begin(),
                      state.tracks.end(), [](const goods::Track& track, const goods::Train& train) {
                          return goods::placesOf(train) <= track.places;
                      });
}

bool readPosition(const QJsonValue& json, goods::Position& position)
{
    const goods::Job& job = position.puzzle->job;
    goods::Train letters;
    for (const goods::Train& train : job.start.tracks) {
        letters += train;
    }
    letters += job.start.held;
    for (const QString& row : json["wagons"].toString().split(u'/')) {
        position.state.tracks.emplace_back();
        position.numbers.tracks.emplace_back();
        for (const QChar each : row) {
            const auto index = static_cast<std::size_t>(each.unicode() - u'a');
            if (index >= letters.size()) {
                return false;
            }
            position.state.tracks.back() += letters[index];
            position.numbers.tracks.back() += static_cast<char>(index + 1);
        }
    }
    for (goods::State* state : {&position.state, &position.numbers}) {
        state->held = state->tracks.back();
        state->tracks.pop_back();
        state->end = json["far"].toBool() ? goods::End::Far : goods::End::Near;
        state->count = json["moves"].toInt(-1);
    }
    const auto step = goods::readMoves(json["step"].toString().toStdString());
    position.step = step.value_or(std::vector<goods::Move>());
    // An older save flags a win as helped if the player looked afterwards.
    position.help = json["unaided"].toBool() ? core::Help::None : position.help;
    const goods::State start = goods::numbered(job.start);
    return step && storage::isCount(position.state.count) && canStand(job.yard, position.state) &&
           goods::stockOf(position.numbers) == goods::stockOf(start) &&
           (position.state.count > 0 || position.numbers == start);
}

QJsonObject draftToJson(const Draft& draft)
{
    QJsonObject json{{"code", textOf(draft.job)}, {"name", draft.name}};
    if (!draft.layout.isEmpty()) {
        json["layout"] = draft.layout;
    }
    if (!draft.roster.looks.isEmpty()) {
        json["roster"] = draft.roster.toJson();
    }
    return json;
}

std::optional<Draft> draftFrom(const QJsonValue& json)
{
    const auto job = goods::readDraft(json["code"].toString().toStdString());
    return job ? std::optional(Draft{*job, json["name"].toString(), json["layout"].toString(),
                                     Roster::from(json["roster"].toObject())})
               : std::nullopt;
}

} // namespace

PuzzleSaves<goods::Rules> games()
{
    return {gameFrom, toJson};
}

Shelf::Format shelf()
{
    return {QLatin1String("goods-jobs"), QLatin1String("jobs"),
            [](const std::string& text) { return static_cast<bool>(goods::readLine(text)); },
            [] { return GoodsGame::tr("The limit is %1 jobs. Delete one first."); }};
}

Shelf::Format layouts()
{
    return {QLatin1String("goods-layouts"), QLatin1String("layouts"),
            [](const std::string& text) { return layoutFrom(text).has_value(); },
            [] { return GoodsGame::tr("The limit is %1 layouts. Delete one first."); }};
}

std::string textOfLayout(Draft draft)
{
    draft.layout.clear();
    return QJsonDocument(draftToJson(draft)).toJson(QJsonDocument::Compact).toStdString();
}

std::optional<Draft> layoutFrom(const std::string& text)
{
    return draftFrom(storage::parse(QByteArray::fromStdString(text)));
}

SaveKinds kinds()
{
    const auto part = [](const char* name) {
        return [name] {
            return GoodsGame::tr("%1: %2").arg(GoodsGame::tr("Goods yard"), GoodsGame::tr(name));
        };
    };
    const auto line = part(QT_TRANSLATE_NOOP("GoodsGame", "Branch Line"));
    const auto daily = part(QT_TRANSLATE_NOOP("GoodsGame", "Daily goods job"));
    return {
        games().kind(dailyName).titled(daily),
        Bests::stars.kind(dailyStarsName).titled(daily),
        onTime.kind(dailyStreakName).titled(daily),
        games().kind(lineName).titled(line),
        Bests::stars.kind(lineStarsName).titled(line),
        arrivals.kind(arrivalsName).titled(line),
        games().kind(inglenookName).titled(part(QT_TRANSLATE_NOOP("GoodsGame", "Inglenook"))),
        games().kind(ownName).titled(part(QT_TRANSLATE_NOOP("GoodsGame", "Own job"))),
        Bests::stars.kind(recordsName).titled(part(QT_TRANSLATE_NOOP("GoodsGame", "Stars"))),
        OwnBests::kind(settingsGroup),
        PuzzleLog::kind(logName).titled(part(QT_TRANSLATE_NOOP("GoodsGame", "Help"))),
        storage::historyKind(editorName, draftsFrom, toJson)
            .titled(part(QT_TRANSLATE_NOOP("GoodsGame", "Editor"))),
        layouts().kind().titled(part(QT_TRANSLATE_NOOP("GoodsGame", "Your layouts"))),
        Photographs::format().kind().titled(part(QT_TRANSLATE_NOOP("GoodsGame", "Photographs"))),
        shelf().kind().titled(part(QT_TRANSLATE_NOOP("GoodsGame", "Your jobs")))};
}

QJsonObject toJson(const goods::Game& game)
{
    return storage::gameToJson(game, puzzleToJson, positionToJson);
}

QJsonObject toJson(const Drafts& drafts)
{
    return storage::historyToJson(drafts, draftToJson);
}

std::optional<goods::Game> gameFrom(const QJsonObject& json)
{
    std::optional<goods::Game> game =
        storage::gameFrom<goods::Position>(json, puzzleFrom, readPosition);
    // A history that was cut short, or joined to another, has steps that come from nowhere.
    const goods::Position* before = nullptr;
    const auto mend = [&before](goods::Position& position) {
        const bool follows = before != nullptr && before->puzzle == position.puzzle;
        const auto reached =
            follows ? goods::played(*before, position.step) : goods::Refusal::UnknownTrack;
        if (!reached || reached->numbers != position.numbers || reached->step != position.step) {
            position.step.clear();
        }
        before = &position;
    };
    if (game) {
        game->amend(mend);
    }
    return game;
}

std::optional<Drafts> draftsFrom(const QJsonObject& json)
{
    return storage::historyFrom<Draft>(json, draftFrom);
}

} // namespace goods_saves
