#include "railway/wagon_poses.h"

namespace {

constexpr int numberRole = Qt::UserRole + 1;
constexpr int centreRole = Qt::UserRole + 2;
constexpr int angleRole = Qt::UserRole + 3;
constexpr int depthRole = Qt::UserRole + 4;

} // namespace

int WagonPoses::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_poses.size());
}

QVariant WagonPoses::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    switch (role) {
    case numberRole:
        return index.row() + 1;
    case centreRole:
        return m_poses[index.row()].centre;
    case angleRole:
        return m_poses[index.row()].angle;
    case depthRole:
        return m_depths[index.row()];
    default:
        return {};
    }
}

QHash<int, QByteArray> WagonPoses::roleNames() const
{
    return {
        {numberRole, "number"}, {centreRole, "centre"}, {angleRole, "angle"}, {depthRole, "depth"}};
}

void WagonPoses::show(const std::vector<railway::Pose>& poses, const std::vector<int>& depths)
{
    const auto count = static_cast<int>(poses.size());
    if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_poses.resize(count);
        endRemoveRows();
    }
    const std::vector<int> before = std::exchange(m_depths, depths);
    m_depths.resize(count);
    for (int row = 0; row < rowCount(); ++row) {
        if (m_depths[row] != before[row]) {
            emit dataChanged(index(row), index(row), {depthRole});
        }
        if (m_poses[row] != poses[row]) {
            m_poses[row] = poses[row];
            emit dataChanged(index(row), index(row), {centreRole, angleRole});
        }
    }
    if (count > rowCount()) {
        beginInsertRows({}, rowCount(), count - 1);
        m_poses = poses;
        endInsertRows();
    }
}
