#include "games/maze/maze_saves.h"

#include "games/maze/maze_game.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/generator.h"
#include "games/maze/rules/text.h"

#include <QStringDecoder>

#include <iterator>
#include <set>

namespace maze_saves {
namespace {

QString codeText(const maze::Board& board)
{
    return QString::fromStdString(maze::codeOf(board));
}

std::optional<maze::Board> boardFrom(const QJsonValue& json)
{
    return maze::boardOfCode(json.toString().toStdString());
}

QString textOf(const maze::Arrows& arrows, const maze::Board& board)
{
    return QString::fromStdString(maze::nameOf(arrows, board.width));
}

std::optional<maze::Arrows> arrowsFrom(const QJsonValue& json, const maze::Board& board)
{
    const auto arrows = maze::readArrows(json.toString().toStdString(), board);
    return json.isString() && arrows && maze::place(board, *arrows) ? std::optional(*arrows)
                                                                    : std::nullopt;
}

QJsonObject puzzleToJson(const maze::Puzzle& puzzle)
{
    QJsonObject json{{"code", codeText(puzzle.board)},
                     {"id", QString::fromStdString(puzzle.origin.id)},
                     {"grade", puzzle.origin.grade},
                     {"name", nameOf(puzzle.origin)},
                     {"proven", puzzle.solution.proven}};
    if (puzzle.solution.arrows) {
        json["solution"] = textOf(*puzzle.solution.arrows, puzzle.board);
    }
    return json;
}

std::shared_ptr<const maze::Puzzle> puzzleFrom(const QJsonValue& json)
{
    const auto board = boardFrom(json["code"]);
    const int grade = json["grade"].toInt(-1);
    if (!board || grade < 0 || grade > maze::lastGrade) {
        return nullptr;
    }
    const auto solution = arrowsFrom(json["solution"], *board);
    if (!json["solution"].isUndefined() && !(solution && maze::wins(*board, *solution))) {
        return nullptr;
    }
    return std::make_shared<const maze::Puzzle>(maze::Puzzle{
        *board,
        {json["id"].toString().toStdString(), grade, json["name"].toString().toStdString()},
        {solution, json["proven"].toBool()}});
}

} // namespace

PuzzleSaves<maze::Rules> games()
{
    return {gameFrom, toJson};
}

Shelf::Format shelf()
{
    return {QLatin1String("maze-boards"), QLatin1String("boards"),
            [](const std::string& text) { return maze::boardOfCode(text).has_value(); },
            [] { return MazeGame::tr("The limit is %1 boards. Delete one first."); }};
}

SaveKinds kinds()
{
    const auto stars = [] { return MazeGame::tr("Arrow Maze stars"); };
    return {Bests::stars.kind(setStarsName).titled(stars),
            Bests::stars.kind(winsName).titled(stars),
            foundFormat.kind(foundName).titled(stars),
            SaveKind::of(packName, packFrom, packToJson, bothPacks).titled([] {
                return MazeGame::tr("Pack");
            }),
            games().kind(gameName).titled([] { return MazeGame::tr("Arrow Maze"); }),
            storage::historyKind(editorName, draftsFrom, toJson).titled([] {
                return MazeGame::tr("Editor");
            }),
            Bests::stars.kind(recordsName).titled(stars),
            OwnBests::kind("maze"),
            PuzzleLog::kind(logName).titled([] {
                return MazeGame::tr("%1: %2").arg(MazeGame::tr("Arrow Maze"), MazeGame::tr("Help"));
            }),
            shelf().kind().titled([] { return MazeGame::tr("Your boards"); })};
}

QString nameOf(const maze::Origin& origin)
{
    return QStringDecoder(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom)(origin.name);
}

QJsonObject toJson(const maze::Game& game)
{
    return storage::gameToJson(game, puzzleToJson, [](const maze::Position& position) {
        return QJsonObject{{"arrows", textOf(position.placed, position.puzzle->board)}};
    });
}

QJsonObject toJson(const Drafts& drafts)
{
    return storage::historyToJson(drafts, [](const Draft& draft) {
        return QJsonObject{{"code", codeText(draft.board)}, {"name", draft.name}};
    });
}

maze::Pack bothPacks(maze::Pack first, const maze::Pack& second)
{
    std::set<std::string> known;
    for (const maze::NamedBoard& each : first) {
        known.insert(maze::codeOf(each));
    }
    std::ranges::copy_if(second, std::back_inserter(first), [&](const maze::NamedBoard& each) {
        return !known.contains(maze::codeOf(each));
    });
    return first;
}

QJsonObject packToJson(const maze::Pack& pack)
{
    QJsonArray codes;
    for (const maze::NamedBoard& each : pack) {
        codes.append(QString::fromStdString(maze::codeOf(each)));
    }
    return {{"codes", codes}};
}

std::optional<maze::Pack> packFrom(const QJsonObject& json)
{
    maze::Pack pack;
    for (const QJsonValue each : json["codes"].toArray()) {
        const auto board = boardFrom(each);
        if (!board) {
            return std::nullopt;
        }
        pack.push_back({*board, maze::nameInCode(each.toString().toStdString())});
    }
    return pack.empty() ? std::nullopt : std::optional(pack);
}

std::optional<maze::Game> gameFrom(const QJsonObject& json)
{
    return storage::gameFrom<maze::Position>(
        json, puzzleFrom, [](const QJsonValue& entry, maze::Position& position) {
            const auto arrows = arrowsFrom(entry["arrows"], position.puzzle->board);
            position.placed = arrows.value_or(maze::Arrows());
            return arrows.has_value();
        });
}

std::optional<Drafts> draftsFrom(const QJsonObject& json)
{
    return storage::historyFrom<Draft>(json, [](const QJsonValue& entry) {
        const auto board = boardFrom(entry["code"]);
        return board ? std::optional(Draft{*board, entry["name"].toString()}) : std::nullopt;
    });
}

} // namespace maze_saves
