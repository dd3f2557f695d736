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

PuzzleSaves<maze::Position> games()
{
    return {
        {.puzzleOf = [](const maze::Position& each) -> const void* { return each.puzzle.get(); },
         .codeOf = [](const maze::Position& each) { return maze::codeOf(each.puzzle->board); },
         .movesOf = [](const maze::Position& each) { return static_cast<int>(each.placed.size()); },
         .isWon =
             [](const maze::Position& each) { return maze::wins(each.puzzle->board, each.placed); },
         .helped = &maze::Position::helped,
         .ownKey =
             [](const maze::Position& each) {
                 const auto& [id, grade, name] = each.puzzle->origin;
                 return maze::codeOf(each.puzzle->board) + ' ' + id + ' ' + std::to_string(grade) +
                        ' ' + name;
             },
         .winsLater = true},
        gameFrom,
        toJson};
}

SaveKinds kinds()
{
    const auto write = [](const Boards& boards) { return toJson(boards); };
    const auto stars = [] { return MazeGame::tr("Arrow Maze stars"); };
    return {
        Bests::stars.kind(setStarsName).titled(stars),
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
        PuzzleLog::kind(logName).titled([] {
            return MazeGame::tr("%1: %2").arg(MazeGame::tr("Arrow Maze"), MazeGame::tr("Help"));
        }),
        SaveKind::of(boardsName, boardsFrom, write, storage::mergedNamed<maze::Board>).titled([] {
            return MazeGame::tr("Your boards");
        })};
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

QJsonObject toJson(const Stars& stars)
{
    return Bests::stars.toJson(stars);
}

QJsonObject toJson(const Boards& boards)
{
    QJsonObject byName;
    for (auto each = boards.begin(); each != boards.end(); ++each) {
        byName[each.key()] = codeText(each.value());
    }
    return {{"boards", byName}};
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

std::optional<Stars> starsFrom(const QJsonObject& json)
{
    return Bests::stars.from(json);
}

std::optional<Boards> boardsFrom(const QJsonObject& json)
{
    const QJsonObject byName = json["boards"].toObject();
    Boards boards;
    for (auto each = byName.begin(); each != byName.end(); ++each) {
        const auto board = boardFrom(each.value());
        if (!board) {
            return std::nullopt;
        }
        boards[each.key()] = *board;
    }
    return json["boards"].isObject() ? std::optional(boards) : std::nullopt;
}

} // namespace maze_saves
