#include "cli/maze_commands.h"

#include "cli/command.h"
#include "cli/input.h"
#include "games/maze/maze_words.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/generator.h"

#include <QFileInfo>
#include <QJsonArray>

namespace cli {
namespace {

using flags::Status;

// A short code may stand in place of the file.
core::Result<maze::Board, QString> boardFrom(const QString& path)
{
    const bool isCode = path.startsWith("AM-", Qt::CaseInsensitive) && !QFileInfo::exists(path);
    const auto bytes = isCode ? path.toStdString() : readFile(path);
    if (!bytes) {
        return bytes.error();
    }
    const auto board = maze::readBoard(*bytes);
    if (board) {
        return *board;
    }
    const int line = board.error().line;
    return fileLabel(path) + (line > 0 ? QStringLiteral(", line %1: ").arg(line) : ": ") +
           flags::clause(MazeWords::error(board.error()));
}

// The start is in brackets, and the player's arrows in parentheses.
QString boardDrawing(const maze::Board& board, const maze::Arrows& arrows)
{
    const maze::Board laid = *maze::place(board, arrows);
    QString text;
    for (int at = 0; at < board.size(); ++at) {
        const char* frame = at == board.start                       ? "[%1]"
                            : laid.squares[at] != board.squares[at] ? "(%1)"
                                                                    : " %1 ";
        text += QString(frame).arg(".<>^v#OX"[static_cast<int>(laid.squares[at])]);
        text += (at + 1) % board.width == 0 ? "\n" : "";
    }
    return text;
}

QStringList namesOf(const maze::Arrows& arrows, const maze::Board& board)
{
    return QString::fromStdString(maze::nameOf(arrows, board.width))
        .split(u' ', Qt::SkipEmptyParts);
}

} // namespace

Status dealMaze(const QCommandLineParser& parser, const QStringList& words)
{
    const auto deal = dealOf(parser, words, maze::lastGrade);
    if (!deal) {
        return flags::reject(deal.error());
    }
    const maze::Board board = maze::generate(deal->seed, deal->level);
    const auto fewest = static_cast<int>(maze::solve(board).arrows.value_or(maze::Arrows{}).size());
    const auto code = QString::fromStdString(maze::codeOf(board));
    const auto list = QString::fromStdString(maze::listOf(board));
    answer(parser, {{"code", code}, {"list", list}, {"fewest", fewest}},
           list + QStringLiteral("# %1, fewest arrows %2").arg(code).arg(fewest));
    return Status::Done;
}

Status solveMaze(const QCommandLineParser& parser, const QStringList& words)
{
    if (words.size() != 1) {
        return flags::reject("maze solve takes one file, or - for standard input");
    }
    const auto budget = budgetOf(parser, maze::standardStates);
    if (!budget) {
        return flags::reject(budget.error());
    }
    const auto board = boardFrom(words.first());
    if (!board) {
        return flags::reject(board.error());
    }

    const maze::Solution solution = maze::solve(*board, *budget, maze::Counting::Yes);
    const maze::Arrows arrows = solution.arrows.value_or(maze::Arrows{});
    QJsonObject json{{"code", QString::fromStdString(maze::codeOf(*board))},
                     {"solvable", solution.proven ? QJsonValue(false) : QJsonValue()},
                     {"proven", solution.proven},
                     {"states", static_cast<qint64>(solution.states)}};
    QString text = boardDrawing(*board, arrows) + MazeWords::verdict(solution);
    if (solution.arrows) {
        json["solvable"] = true;
        json["arrows"] = QJsonArray::fromStringList(namesOf(arrows, *board));
        text += arrows.empty() ? QString() : ": " + namesOf(arrows, *board).join(u' ');
    }
    if (solution.arrows && solution.count) {
        json["solutions"] = static_cast<qint64>(*solution.count);
        text += QStringLiteral("\nSuch solutions: %1").arg(*solution.count);
    }
    answer(parser, json, text);
    return solution.arrows ? Status::Done : Status::Failed;
}

Status runMaze(const QCommandLineParser& parser, const QStringList& words)
{
    if (words.isEmpty()) {
        return flags::reject("maze run takes a file, and then arrows such as 1,3,R");
    }
    const auto board = boardFrom(words.first());
    if (!board) {
        return flags::reject(board.error());
    }
    const auto arrows = maze::readArrows(words.mid(1).join(u' ').toStdString(), *board);
    if (!arrows) {
        return flags::reject(flags::quoted(QString::fromStdString(arrows.error())) +
                             " is not a row, a column and L, R, U or D, such as 1,3,R");
    }
    maze::Board laid = *board;
    for (std::size_t i = 0; i < arrows->size(); ++i) {
        const auto next = maze::place(laid, {(*arrows)[i]});
        if (!next) {
            return flags::reject(QStringLiteral("arrow %1: ").arg(i + 1) +
                                 flags::clause(MazeWords::refusal(next.error())));
        }
        laid = *next;
    }
    const auto ride = maze::run(laid, {});
    if (!ride) {
        return flags::reject(
            flags::clause(MazeWords::refusal(ride.error())) +
            QStringLiteral(", %1,%2").arg(laid.start / laid.width).arg(laid.start % laid.width));
    }

    const bool won = ride->fate == maze::Fate::Won;
    answer(parser, {{"result", won ? "won" : "dead"}, {"steps", ride->steps}},
           boardDrawing(*board, *arrows) + (won ? "Won" : MazeWords::crash(ride->fate)) +
               QStringLiteral(" at step %1.").arg(ride->steps));
    return won ? Status::Done : Status::Failed;
}

} // namespace cli
