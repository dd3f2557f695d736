#include "models/yard/report_model.h"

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
