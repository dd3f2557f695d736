#include "games/yard/report_model.h"

int ReportModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_report.cleared();
}

QVariant ReportModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const yard::LevelResult& result = m_report.levels[index.row()];
    switch (role) {
    case LevelRole:
        return result.level;
    case MovesRole:
        return result.moves;
    case TargetRole:
        return result.target();
    case StarsRole:
        return yard::starsFor(result);
    case HelpedRole:
        return result.helped;
    default:
        return {};
    }
}

QHash<int, QByteArray> ReportModel::roleNames() const
{
    return {{LevelRole, "level"},
            {MovesRole, "moves"},
            {TargetRole, "target"},
            {StarsRole, "stars"},
            {HelpedRole, "helped"}};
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
               .arg(m_run.firstLevel + rowCount() - 1)
               .arg(targets()) +
           u'\n' + levels.join(u' ');
}

void ReportModel::show(const yard::Run& run)
{
    if (run != m_run) {
        beginResetModel();
        m_run = run;
        m_report = yard::report(run);
        endResetModel();
    }
    emit changed();
}
