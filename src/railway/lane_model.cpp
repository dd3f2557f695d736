#include "railway/lane_model.h"

#include <algorithm>

LaneModel::LaneModel(railway::Track track, Paint paint, QObject* parent)
    : QAbstractListModel(parent), m_track(track), m_paint(paint)
{
}

int LaneModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_wagons.size());
}

QVariant LaneModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid) ||
        (role != numberRole && role != Qt::DisplayRole)) {
        return {};
    }
    return m_wagons[index.row()];
}

QHash<int, QByteArray> LaneModel::roleNames() const
{
    return {{numberRole, "number"}};
}

void LaneModel::refresh()
{
    emit contentChanged();
    emit changed();
}

void LaneModel::update(const std::vector<int>& next, int capacity, bool picked, bool accepts)
{
    const bool newContent = next != m_wagons || capacity != m_capacity;
    const bool newMarks = picked != m_picked || accepts != m_accepts;
    const auto kept = static_cast<int>(
        std::mismatch(next.begin(), next.end(), m_wagons.begin(), m_wagons.end()).first -
        next.begin());
    if (kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        m_wagons.resize(kept);
        endRemoveRows();
    }
    if (kept < std::ssize(next)) {
        beginInsertRows({}, kept, static_cast<int>(next.size()) - 1);
        m_wagons = next;
        endInsertRows();
    }
    m_capacity = capacity;
    m_picked = picked;
    m_accepts = accepts;
    if (newContent) {
        emit contentChanged();
    }
    if (newMarks) {
        emit marksChanged();
    }
    if (newContent || newMarks) {
        emit changed();
    }
}
