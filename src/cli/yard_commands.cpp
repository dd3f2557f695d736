#include "cli/yard_commands.h"

#include "cli/command.h"
#include "cli/drawing.h"
#include "cli/input.h"
#include "games/yard/rules/levels.h"
#include "games/yard/rules/solver.h"
#include "games/yard/yard_words.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <iterator>

namespace cli {
namespace {

using flags::Status;

QString codeText(const yard::State& state)
{
    return QString::fromStdString(yard::codeOf(state));
}

QString causeOf(const yard::CodeError& error)
{
    return flags::clause(YardWords::error(error));
}

QJsonArray toJson(const yard::Train& train)
{
    QJsonArray wagons;
    std::copy(train.begin(), train.end(), std::back_inserter(wagons));
    return wagons;
}

Status solveOne(const QCommandLineParser& parser, const yard::State& state, core::Budget budget)
{
    QJsonObject json{{"code", codeText(state)}};
    const QString heading = codeText(state) + u'\n' + drawing(state) + u'\n';
    if (const auto obstruction = yard::obstructionOf(state)) {
        const QString reason = flags::clause(YardWords::obstruction(*obstruction));
        json["solvable"] = false;
        json["reason"] = reason;
        answer(parser, json, heading + "No solution: " + reason + ".\n");
        return Status::Failed;
    }

    const yard::Solution solution = yard::solve(state, budget);
    const QString moves = QString::fromStdString(yard::nameOf(solution.moves));
    const auto length = static_cast<int>(solution.moves.size());
    json["solvable"] = true;
    json["moves"] = QJsonArray::fromStringList(moves.split(u' '));
    json["proven"] = solution.proven;
    json["states"] = static_cast<qint64>(solution.states);
    if (solution.proven) {
        json["par"] = length;
    }
    const QString verdict = solution.proven
                                ? QStringLiteral("Par %1, proven: %2\n")
                                : QStringLiteral("Best found %1, not proven the shortest: %2\n");
    answer(parser, json, heading + verdict.arg(length).arg(moves));
    return Status::Done;
}

// Bad lines are named at once, and do not cost the good ones their answers.
Status solveFile(const QCommandLineParser& parser, core::Budget budget)
{
    const QString path = parser.value("file");
    const auto bytes = readFile(path);
    if (!bytes) {
        return flags::reject(bytes.error());
    }
    const auto lines = yard::readCodes(*bytes);
    if (!lines) {
        return flags::reject(fileLabel(path) + ": " + causeOf(lines.error()));
    }

    BadLines bad(path);
    for (const auto& [number, state] : *lines) {
        if (!state) {
            bad.add(number, causeOf(state.error()));
        }
    }
    Status status = bad.finish();
    for (const yard::CodeLine& line : *lines) {
        if (line.yard && !flags::isOutputLost()) {
            status = std::max(status, solveOne(parser, *line.yard, budget));
        }
    }
    return status;
}

QJsonObject toJson(const yard::State& state)
{
    QJsonArray sidings;
    for (const yard::Siding& siding : state.sidings) {
        sidings.append(toJson(siding.wagons));
    }
    return {{"count", state.count},        {"solved", yard::isSolved(state)},
            {"refused", QJsonValue::Null}, {"arrival", toJson(state.arrival)},
            {"sidings", sidings},          {"departure", toJson(state.departure)}};
}

Status playMoves(const QCommandLineParser& parser, yard::State state,
                 const std::vector<yard::Move>& moves)
{
    for (const yard::Move move : moves) {
        const auto next = yard::move(state, move.from, move.to);
        if (!next) {
            const auto name = QString::fromStdString(std::string(yard::nameOf(next.error())));
            const QString reason = YardWords::refusal(next.error(), state, move);
            QJsonObject json = toJson(state);
            json["refused"] = name;
            json["reason"] = reason;
            answer(parser, json,
                   QStringLiteral("%1\nMoves: %2. %3 is refused (%4). %5.")
                       .arg(drawing(state), QString::number(state.count),
                            QString::fromStdString(yard::nameOf(move)), name, reason));
            return Status::Failed;
        }
        state = *next;
    }
    const QString outcome = yard::isSolved(state)
                                ? QStringLiteral("Solved.")
                                : QStringLiteral("Wagon %1 is due.").arg(yard::dueWagon(state));
    answer(parser, toJson(state),
           QStringLiteral("%1\nMoves: %2. %3")
               .arg(drawing(state), QString::number(state.count), outcome));
    return Status::Done;
}

} // namespace

Status deal(const QCommandLineParser& parser, const QStringList& words)
{
    const auto deal = dealOf(parser, words, yard::lastLevel);
    if (!deal) {
        return flags::reject(deal.error());
    }
    const yard::Puzzle puzzle = yard::deal(deal->seed, deal->level);
    answer(parser,
           {{"code", codeText(puzzle.yard)}, {"par", puzzle.par()}, {"target", puzzle.target()}},
           QStringLiteral("%1\n%2\nLevel %3: par %4, target %5.")
               .arg(codeText(puzzle.yard), drawing(puzzle.yard))
               .arg(deal->level)
               .arg(puzzle.par())
               .arg(puzzle.target()));
    return Status::Done;
}

Status solve(const QCommandLineParser& parser, const QStringList& words)
{
    if (parser.isSet("file") != words.isEmpty()) {
        return flags::reject("solve takes either a code or --file FILE");
    }
    const auto budget = budgetOf(parser, core::Budget::standard);
    if (!budget) {
        return flags::reject(budget.error());
    }
    if (parser.isSet("file")) {
        return solveFile(parser, *budget);
    }
    // The shell splits a code that is typed with spaces and no quotes.
    const auto state = yard::readCode(words.join(u' ').toStdString());
    return state ? solveOne(parser, *state, *budget) : flags::reject(causeOf(state.error()));
}

Status play(const QCommandLineParser& parser, const QStringList& words)
{
    if (words.isEmpty()) {
        return flags::reject("play takes a code, then any moves");
    }
    const auto state = yard::readCode(words.first().toStdString());
    if (!state) {
        return flags::reject(causeOf(state.error()));
    }
    std::vector<yard::Move> moves;
    for (const QString& word : words.mid(1)) {
        const auto more = yard::readMoves(word.toStdString());
        if (!more) {
            return flags::reject(flags::quoted(word) +
                                 " is not a move; a move is two tracks, such as A1 or 2D");
        }
        moves.insert(moves.end(), more->begin(), more->end());
    }
    return playMoves(parser, *state, moves);
}

} // namespace cli
