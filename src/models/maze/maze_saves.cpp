#include "models/maze/maze_saves.h"

#include "games/maze/code.h"
#include "games/maze/generator.h"
#include "games/maze/text.h"

#include <QJsonArray>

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

// The newest entries, or as late a stretch as still holds the cursor.
template <typename T, typename Write>
QJsonObject historyToJson(const core::History<T>& history, Write write)
{
    const std::size_t size = history.entries().size();
    const std::size_t first = std::min(history.cursor(), size - std::min(size, mostEntries));
    QJsonArray entries;
    for (std::size_t i = first; i < std::min(size, first + mostEntries); ++i) {
        entries.append(write(history.entries()[i]));
    }
    return {{"entries", entries}, {"cursor", static_cast<int>(history.cursor() - first)}};
}

template <typename T, typename Read>
std::optional<core::History<T>> historyFrom(const QJsonObject& json, Read read)
{
    std::vector<T> entries;
    for (const QJsonValue each : json["entries"].toArray()) {
        std::optional<T> entry = read(each);
        if (!entry) {
            return std::nullopt;
        }
        entries.push_back(std::move(*entry));
    }
    const auto cursor = static_cast<std::size_t>(json["cursor"].toInt(-1));
    if (cursor >= entries.size()) {
        return std::nullopt;
    }
    return core::History<T>(std::move(entries), cursor);
}

QJsonObject puzzleToJson(const maze::Puzzle& puzzle)
{
    QJsonObject json{{"code", codeText(puzzle.board)},
                     {"id", QString::fromStdString(puzzle.origin.id)},
                     {"grade", puzzle.origin.grade},
                     {"name", QString::fromStdString(puzzle.origin.name)},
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

QJsonObject toJson(const maze::Game& game)
{
    QJsonArray puzzles;
    QHash<const maze::Puzzle*, int> indices;
    QJsonObject json = historyToJson(game, [&](const maze::Position& position) {
        const maze::Puzzle* puzzle = position.puzzle.get();
        if (!indices.contains(puzzle)) {
            indices[puzzle] = static_cast<int>(puzzles.size());
            puzzles.append(puzzleToJson(*puzzle));
        }
        return QJsonObject{{"puzzle", indices[puzzle]},
                           {"arrows", textOf(position.placed, puzzle->board)},
                           {"helped", position.helped}};
    });
    json["puzzles"] = puzzles;
    return json;
}

QJsonObject toJson(const Drafts& drafts)
{
    return historyToJson(drafts, [](const Draft& draft) {
        return QJsonObject{{"code", codeText(draft.board)}, {"name", draft.name}};
    });
}

QJsonObject toJson(const Stars& stars)
{
    QJsonObject byId;
    for (auto each = stars.begin(); each != stars.end(); ++each) {
        byId[each.key()] = each.value();
    }
    return {{"stars", byId}};
}

QJsonObject toJson(const Boards& boards)
{
    QJsonObject byName;
    for (auto each = boards.begin(); each != boards.end(); ++each) {
        byName[each.key()] = codeText(each.value());
    }
    return {{"boards", byName}};
}

std::optional<maze::Game> gameFrom(const QJsonObject& json)
{
    QList<std::shared_ptr<const maze::Puzzle>> puzzles;
    for (const QJsonValue each : json["puzzles"].toArray()) {
        puzzles.append(puzzleFrom(each));
    }
    return historyFrom<maze::Position>(json, [&](const QJsonValue& entry) {
        const auto puzzle = puzzles.value(entry["puzzle"].toInt(-1));
        const auto arrows = puzzle ? arrowsFrom(entry["arrows"], puzzle->board) : std::nullopt;
        return arrows ? std::optional(maze::Position{puzzle, *arrows, entry["helped"].toBool()})
                      : std::nullopt;
    });
}

std::optional<Drafts> draftsFrom(const QJsonObject& json)
{
    return historyFrom<Draft>(json, [](const QJsonValue& entry) {
        const auto board = boardFrom(entry["code"]);
        return board ? std::optional(Draft{*board, entry["name"].toString()}) : std::nullopt;
    });
}

std::optional<Stars> starsFrom(const QJsonObject& json)
{
    const QJsonObject byId = json["stars"].toObject();
    Stars stars;
    for (auto each = byId.begin(); each != byId.end(); ++each) {
        const int count = each.value().toInt();
        if (count < 1 || count > 3) {
            return std::nullopt;
        }
        stars[each.key()] = count;
    }
    return json["stars"].isObject() ? std::optional(stars) : std::nullopt;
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
