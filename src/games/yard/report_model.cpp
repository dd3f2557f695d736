#include "games/yard/report_model.h"

ReportModel::ReportModel(QObject* parent)
    : QObject(parent), m_levels({"level", "moves", "target", "stars", "helped"}, this)
{
}

QString ReportModel::verdict() const
{
    if (m_report.won) {
        return tr("You win! Every train left on time.");
    }
    if (yard::isComplete(m_run)) {
        return tr("Run lost: %n move(s) over the targets.", nullptr, moves() - targets());
    }
    return tr("Run lost: it ended before the last train left.");
}

QString ReportModel::rankFor(int stars)
{
    //: Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.
    return QStringList{tr("Apprentice"), tr("Porter"),     tr("Shunter"),
                       tr("Driver"),     tr("Yardmaster"), tr("Railway legend")}
        .value(yard::rankFor(stars));
}

QString ReportModel::nextRank() const
{
    const auto next = std::ranges::upper_bound(yard::rankStars, stars());
    return next == yard::rankStars.end()
               ? QString()
               //: %1 is a rank.
               : tr("Next rank at %n star(s): %1", nullptr, *next).arg(rankFor(*next));
}

QString ReportModel::share() const
{
    QStringList levels;
    for (const yard::LevelResult& result : m_report.levels) {
        levels.append(QString(yard::starsFor(result), u'★'));
    }
    //: A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.
    return tr("Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4", nullptr, moves())
               .arg(rank())
               .arg(m_run.firstLevel)
               .arg(m_run.firstLevel + cleared() - 1)
               .arg(targets()) +
           u'\n' + levels.join(u' ');
}

void ReportModel::show(const yard::Run& run)
{
    m_run = run;
    m_report = yard::report(run);
    RowModel::Rows rows;
    for (const yard::LevelResult& each : m_report.levels) {
        rows.append({each.level, each.moves, each.target(), yard::starsFor(each),
                     each.help != core::Help::None});
    }
    m_levels.show(rows);
    emit changed();
}
