#include "session/move_review.h"

#include <algorithm>

int MoveReview::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_costs.size());
}

QVariant MoveReview::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const auto [wagons, track, fetches, sentence] = labelOf(index.row());
    return QVariantList{m_costs[index.row()], wagons, track, fetches, sentence}.value(role -
                                                                                      CostRole);
}

QHash<int, QByteArray> MoveReview::roleNames() const
{
    return {{CostRole, "cost"},
            {WagonsRole, "wagons"},
            {TrackRole, "track"},
            {FetchesRole, "fetches"},
            {SentenceRole, "sentence"}};
}

int MoveReview::firstMistake() const
{
    const auto found = std::ranges::find_if(m_costs, [](int cost) { return cost > 0; });
    return found == m_costs.end() ? -1 : static_cast<int>(found - m_costs.begin());
}

QString MoveReview::message() const
{
    if (!isOpen()) {
        return {};
    }
    if (isThinking()) {
        return tr("Going through your moves…");
    }
    if (m_overview) {
        return summary();
    }
    if (m_play.standing().won) {
        return tr("Done in %n move(s)", nullptr, m_played);
    }
    if (m_current < 0 || m_current >= rowCount()) {
        return tr("This is practice: it changes no result");
    }
    if (showsSolution()) {
        return QStringList{tr("The shortest solution: %1 of %2 played"),
                           tr("The best solution found: %1 of %2 played"),
                           tr("Your best solution: %1 of %2 played"),
                           tr("The pasted solution: %1 of %2 played")}
            .value(static_cast<int>(m_shows) - 1)
            .arg(m_current)
            .arg(rowCount());
    }
    const int cost = m_costs[m_current];
    if (cost > 0) {
        return tr("Move %1 made the way %n move(s) longer", nullptr, cost).arg(m_current + 1) +
               u'\n' + advice();
    }
    return (cost == 0 ? tr("Move %1 was as good as any") : tr("Move %1 was too hard to judge"))
        .arg(m_current + 1);
}

void MoveReview::select(int row)
{
    if (row >= 0 && row < rowCount()) {
        m_overview = false;
        practise(row);
    }
}

void MoveReview::showRows(const QList<int>& costs)
{
    beginResetModel();
    m_costs = costs;
    m_current = -1;
    endResetModel();
}

void MoveReview::followPractice(int played, bool onLine)
{
    m_played = played;
    m_current = onLine ? played : -1;
    m_overview = m_overview && played == 0;
    emit changed();
}

QString MoveReview::summary() const
{
    const auto unknown = static_cast<int>(m_costs.count(-1));
    const int mistakes = rowCount() - unknown - static_cast<int>(m_costs.count(0));
    QStringList lines;
    if (mistakes > 0) {
        lines.append(
            tr("%n move(s) could have been better. Tap a red one to see why", nullptr, mistakes));
    }
    if (unknown > 0) {
        lines.append(tr("%n move(s) could not be judged (?)", nullptr, unknown));
    }
    return lines.isEmpty() ? tr("Every move was as good as any") : lines.join(u'\n');
}
