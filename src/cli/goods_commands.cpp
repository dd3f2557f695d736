#include "cli/goods_commands.h"

#include "cli/command.h"
#include "cli/input.h"
#include "core/typed_text.h"
#include "games/goods/goods_words.h"
#include "games/goods/rules/branch_line.h"
#include "games/goods/rules/inglenook.h"

#include <QJsonArray>

namespace cli {
namespace {

using flags::Status;

QString textOf(const std::string& text)
{
    return QString::fromStdString(text);
}

// A character a place, with a long wagon's second as "-" and a free one as ".".
QString baysOf(const goods::Train& train, int places)
{
    QString bays;
    for (const goods::Wagon wagon : train) {
        bays += QChar::fromLatin1(wagon) + QString(goods::isLong(wagon) ? " - " : " ");
    }
    return bays + QString(". ").repeated(places - goods::placesOf(train));
}

QString drawingOf(const goods::Yard& yard, const goods::State& state)
{
    QStringList rows;
    for (std::size_t i = 0; i < yard.tracks.size(); ++i) {
        const goods::Track& track = yard.tracks[i];
        QStringList notes{track.opens == goods::Opens::Far    ? "Far siding"
                          : track.opens == goods::Opens::Both ? "Loop"
                          : track.shed > 0 ? QStringLiteral("Shed of %1").arg(track.shed)
                                           : QString(),
                          GoodsWords::order(track).replace(u'\u00A0', u' ')};
        notes.removeAll(QString());
        rows.append(QStringLiteral("%1 %2 %3 %4")
                        .arg(i + 1)
                        .arg(track.opens == goods::Opens::Both ? " " : "|")
                        .arg(baysOf(state.tracks[i], track.places), -2 * goods::maxPlaces)
                        .arg(notes.join(". "))
                        .trimmed());
    }
    rows.append(QStringLiteral("Engine at the %1 end: %2")
                    .arg(state.end == goods::End::Near ? "near" : "far",
                         baysOf(state.held, yard.headshuntAt(state.end)).trimmed()));
    if (!yard.train.wanted.empty()) {
        rows.append(GoodsWords::order(yard.train).replace(u'\u00A0', u' ') + u'.');
    }
    return rows.join(u'\n');
}

QString verdictOn(const goods::Job& job, const goods::Solution& solution, core::Budget budget,
                  bool inWords)
{
    if (!solution.solvable) {
        return budget.states < goods::mostStates
                   ? "Not known: the search reached its budget. A larger --budget may settle it."
                   : "Not known: the search reached its limit of 1 GiB of memory.";
    }
    if (!*solution.solvable) {
        return "No solution: " + flags::clause(GoodsWords::noSolution()) + u'.';
    }
    return (solution.proven ? QString("Par %1, proven: %2\n%3")
                            : "Best found %1, not proven the shortest; at least " +
                                  QString::number(solution.atLeast) + ": %2\n%3")
        .arg(solution.moves.size())
        .arg(textOf(goods::nameOf(solution.moves)),
             inWords ? GoodsWords::steps(job, solution.moves) : QString())
        .trimmed();
}

Status solveJob(const QCommandLineParser& parser, goods::Solver& solver, const goods::Job& job,
                core::Budget budget)
{
    const goods::Solution solution = solver.solve(job.yard, job.start, budget);
    const QString code = textOf(goods::codeOf(job));
    QJsonObject json{
        {"code", code},
        {"solvable", solution.solvable ? QJsonValue(*solution.solvable) : QJsonValue()},
        {"states", static_cast<qint64>(solution.states)}};
    if (solution.solvable == true) {
        QJsonArray moves;
        for (const goods::Move move : solution.moves) {
            moves.append(QLatin1String(goods::nameOf(move).c_str()));
        }
        json["moves"] = moves;
        json["proven"] = solution.proven;
        json["atLeast"] = solution.atLeast;
    }
    if (solution.proven) {
        json["par"] = static_cast<int>(solution.moves.size());
    }
    answer(parser, json,
           parser.isSet("json")
               ? QString()
               : QStringLiteral("%1\n%2\n%3\n")
                     .arg(code, drawingOf(job.yard, job.start),
                          verdictOn(job, solution, budget, !parser.isSet("file"))));
    return solution.solvable == true ? Status::Done : Status::Failed;
}

// Bad lines are named at once, and do not cost the good ones their answers.
Status solveJobs(const QCommandLineParser& parser, core::Budget budget)
{
    const QString path = parser.value("file");
    const auto lines = jobLinesIn(path);
    if (!lines) {
        return flags::reject(lines.error());
    }
    BadLines bad(path);
    for (const auto& [number, text] : *lines) {
        if (const auto job = goods::readLine(text); !job) {
            bad.add(number, causeOf(job.error()));
        }
    }
    Status status = bad.finish();
    goods::Solver solver;
    for (const core::TextLine& line : *lines) {
        if (const auto job = goods::readLine(line.text); job && !flags::isOutputLost()) {
            status = std::max(status, solveJob(parser, solver, *job, budget));
        }
    }
    return status;
}

Status playJob(const QCommandLineParser& parser, const goods::Job& job,
               const std::vector<goods::Move>& moves)
{
    goods::State state = job.start;
    QJsonObject json{{"refused", QJsonValue::Null}};
    QString outcome;
    for (const goods::Move move : moves) {
        const auto next = goods::move(job.yard, state, move);
        if (!next) {
            const QString name = textOf(std::string(goods::nameOf(next.error())));
            const QString reason = GoodsWords::refusal(next.error(), job.yard, state, move);
            json = {{"refused", name}, {"reason", reason}};
            outcome = QStringLiteral("%1 is refused (%2). %3.")
                          .arg(textOf(goods::nameOf(move)), name, reason);
            break;
        }
        state = *next;
    }
    const bool done = goods::isDone(job.yard, state);
    QJsonArray tracks;
    for (const goods::Train& train : state.tracks) {
        tracks.append(textOf(train));
    }
    json["count"] = state.count;
    json["solved"] = done;
    json["tracks"] = tracks;
    json["held"] = textOf(state.held);
    json["end"] = state.end == goods::End::Near ? "near" : "far";
    answer(parser, json,
           QStringLiteral("%1\nMoves: %2. %3")
               .arg(drawingOf(job.yard, state), QString::number(state.count),
                    !outcome.isEmpty() ? outcome
                    : done             ? "Solved."
                                       : "Not solved yet."));
    return outcome.isEmpty() ? Status::Done : Status::Failed;
}

} // namespace

QString causeOf(const goods::CodeError& error)
{
    return flags::clause(GoodsWords::error(error));
}

core::Result<std::vector<core::TextLine>, QString> jobLinesIn(const QString& path)
{
    const auto bytes =
        readFile(path, goods::maxFileBytes, GoodsWords::error({goods::CodeError::Cause::TooLong}));
    if (!bytes) {
        return bytes.error();
    }
    std::vector<core::TextLine> lines = core::contentLines(*bytes);
    if (lines.empty()) {
        return QString(fileLabel(path) + ": " + causeOf({goods::CodeError::Cause::Empty}));
    }
    return lines;
}

Status dealGoods(const QCommandLineParser& parser, const QStringList& words)
{
    const auto deal = dealOf(parser, words, goods::lastLevel);
    if (!deal) {
        return flags::reject(deal.error());
    }
    const auto grade = parser.isSet("grade") ? flags::number(parser, "grade", 1, goods::lastGrade)
                                             : std::uint64_t{0};
    if (!grade) {
        return flags::reject(grade.error());
    }
    const goods::Puzzle puzzle = goods::deal(deal->seed, deal->level, static_cast<int>(*grade));
    const QString code = textOf(goods::codeOf(puzzle.job));
    const int dealt = goods::gradeOf(deal->level, puzzle.par());
    answer(parser,
           {{"code", code}, {"par", puzzle.par()}, {"target", puzzle.target()}, {"grade", dealt}},
           QStringLiteral("%1\n%2\nLevel %3, grade %4: par %5, target %6.")
               .arg(code, drawingOf(puzzle.job.yard, puzzle.job.start))
               .arg(deal->level)
               .arg(dealt)
               .arg(puzzle.par())
               .arg(puzzle.target()));
    return Status::Done;
}

Status solveGoods(const QCommandLineParser& parser, const QStringList& words)
{
    if (parser.isSet("file") != words.isEmpty()) {
        return flags::reject("goods solve takes either a code or --file FILE");
    }
    const auto budget = budgetOf(parser, goods::standardStates);
    if (!budget) {
        return flags::reject(budget.error());
    }
    if (parser.isSet("file")) {
        return solveJobs(parser, *budget);
    }
    // The shell splits a code that is typed with spaces and no quotes.
    const auto job = goods::readCode(words.join(u' ').toStdString());
    goods::Solver solver;
    return job ? solveJob(parser, solver, *job, *budget) : flags::reject(causeOf(job.error()));
}

Status playGoods(const QCommandLineParser& parser, const QStringList& words)
{
    if (words.isEmpty()) {
        return flags::reject("goods play takes a code, then any moves");
    }
    const auto job = goods::readCode(words.first().toStdString());
    if (!job) {
        return flags::reject(causeOf(job.error()));
    }
    std::vector<goods::Move> moves;
    for (const QString& word : words.mid(1)) {
        const auto more = goods::readMoves(word.toStdString());
        if (!more) {
            return flags::reject(
                flags::quoted(word) +
                " is not a move; 1+2 takes two wagons from track 1, 3-1 leaves one "
                "on track 3, and R runs round");
        }
        moves.insert(moves.end(), more->begin(), more->end());
    }
    return playJob(parser, *job, moves);
}

Status listGoods(const QCommandLineParser& parser, const QStringList& words)
{
    if (!words.isEmpty()) {
        return flags::reject("goods list takes nothing after it");
    }
    for (const auto& [id, stop, optional, par, name, job, former] : goods::line::jobs()) {
        const QString code = textOf(goods::codeOf(job));
        answer(parser,
               {{"id", textOf(id)},
                {"stop", stop},
                {"name", textOf(name)},
                {"optional", optional},
                {"code", code},
                {"par", par}},
               QStringLiteral("%1 %2 par %3 %4 %5")
                   .arg(textOf(id), -4)
                   .arg(textOf(name), -20)
                   .arg(par, 2)
                   .arg(optional ? "optional" : "", -8)
                   .arg(code));
    }
    return Status::Done;
}

} // namespace cli
