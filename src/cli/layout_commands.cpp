#include "cli/layout_commands.h"

#include "cli/goods_commands.h"
#include "cli/input.h"
#include "games/goods/job_cards.h"
#include "games/goods/rules/next_job.h"
#include "text/language.h"
#include "text/text_file.h"

#include <QFileInfo>
#include <QJsonArray>

namespace cli {
namespace {

using flags::Status;

core::Result<std::uint64_t, QString> numberOr(const QCommandLineParser& parser, const QString& flag,
                                              int most, std::uint64_t usual)
{
    return parser.isSet(flag) ? flags::number(parser, flag, 1, most) : usual;
}

// It names each bad line, and then gives nothing.
std::optional<std::vector<goods::Puzzle>> jobsIn(const QString& path)
{
    const auto lines = jobLinesIn(path);
    if (!lines) {
        flags::warn(lines.error());
        return std::nullopt;
    }
    if (lines->size() > JobCards::mostJobs) {
        flags::warn(fileLabel(path) +
                    QStringLiteral(": there are %1 jobs, and the limit for cards is %2")
                        .arg(lines->size())
                        .arg(JobCards::mostJobs));
        return std::nullopt;
    }
    BadLines bad(path);
    std::vector<goods::Puzzle> jobs;
    for (const auto& [number, text] : *lines) {
        if (const auto job = goods::readLine(text)) {
            const QString name = QString::fromStdString(goods::nameInCode(text)).simplified();
            jobs.push_back({.job = *job, .name = name.toStdString()});
        } else {
            bad.add(number, causeOf(job.error()));
        }
    }
    return bad.finish() == Status::Done ? std::optional(jobs) : std::nullopt;
}

} // namespace

Status nextGoods(const QCommandLineParser& parser, const QStringList& words)
{
    if (words.isEmpty() || !parser.isSet("seed")) {
        return flags::reject("goods next takes a code and --seed N");
    }
    const auto seed = flags::seed(parser);
    const auto count = numberOr(parser, "count", 10'000, 1);
    const auto grade = numberOr(parser, "grade", 3, 0);
    for (const auto& number : {seed, count, grade}) {
        if (!number) {
            return flags::reject(number.error());
        }
    }
    const auto first = goods::readCode(words.join(u' ').toStdString());
    if (!first) {
        return flags::reject(causeOf(first.error()));
    }
    goods::Job job = *first;
    core::Random random(*seed);
    for (std::uint64_t made = 0; made < *count && !flags::isOutputLost(); ++made) {
        auto next = goods::nextJob(job, static_cast<int>(*grade), random);
        // The code's own orders come round again only where there are hardly any others.
        for (int tries = 0; tries < 8 && next && next->job.yard == first->yard; ++tries) {
            next = goods::nextJob(job, static_cast<int>(*grade), random);
        }
        if (!next) {
            flags::warn(flags::clause(GoodsWords::noOtherOrders()));
            return Status::Failed;
        }
        const QString code = QString::fromStdString(goods::codeOf(next->job));
        const QString moves = QString::fromStdString(goods::nameOf(next->solution.moves));
        // The comment lets the text serve as a file of codes.
        answer(parser,
               {{"code", code},
                {"par", next->par()},
                {"moves", QJsonArray::fromStringList(moves.split(u' '))}},
               QStringLiteral("%1  # par %2: %3").arg(code, QString::number(next->par()), moves));
        job = goods::finished(*next);
    }
    return Status::Done;
}

Status printCards(const QCommandLineParser& parser, const QStringList& words)
{
    const QString out = parser.value("out");
    if (words.size() != 1 || out.isEmpty()) {
        return flags::reject("goods cards takes a file of codes and --out FILE.pdf");
    }
    if (QFileInfo::exists(out) && QFileInfo(out) == QFileInfo(words.first())) {
        return flags::reject("--out names the file of codes, which would be lost");
    }
    const QString paper = parser.value("paper").toLower();
    if (parser.isSet("paper") && paper != "a4" && paper != "letter") {
        return flags::reject("--paper takes a4 or letter, not " +
                             flags::quoted(parser.value("paper")));
    }
    const QString tongue =
        parser.isSet("language") ? Language::bestFor({parser.value("language")}) : "en";
    if (tongue.isEmpty()) {
        return flags::reject("--language takes one of " + Language::available().join(", "));
    }
    auto jobs = jobsIn(words.first());
    if (!jobs) {
        return Status::BadInput;
    }
    Status status = Status::Done;
    goods::Solver solver;
    for (goods::Puzzle& each : *jobs) {
        const goods::Solution found = solver.solve(each.job.yard, each.job.start);
        each.solution = {found.moves, found.proven};
        if (found.solvable != true) {
            flags::warn("no solution was found for " +
                        QString::fromStdString(goods::codeOf(each.job)));
            status = Status::Failed;
        }
    }
    QByteArray pdf;
    {
        Language language;
        language.use(tongue);
        QLocale::setDefault(QLocale(tongue));
        pdf = JobCards::pdfOf(*jobs,
                              paper.isEmpty() ? JobCards::usualPaper()
                              : paper == "a4" ? QPageSize::A4
                                              : QPageSize::Letter,
                              {});
    }
    if (const auto fault = TextFile::write(out, pdf.toStdString())) {
        return flags::reject(fileLabel(out) + ": " + flags::clause(*fault));
    }
    answer(parser, {{"out", out}, {"jobs", static_cast<int>(jobs->size())}},
           QStringLiteral("Cards written to %1: %2.")
               .arg(fileLabel(out), QString::number(jobs->size())));
    return status;
}

} // namespace cli
