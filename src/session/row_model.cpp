#include "session/row_model.h"

RowModel::RowModel(QByteArrayList roles, QObject* parent)
    : QAbstractListModel(parent), m_roles(std::move(roles))
{
}

void RowModel::show(const Rows& rows)
{
    const auto count = static_cast<int>(rows.size());
    if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_rows.resize(count);
        endRemoveRows();
    }
    for (int row = 0; row < rowCount(); ++row) {
        QList<int> differing;
        for (int role = 0; role < m_roles.size(); ++role) {
            if (rows[row][role] != m_rows[row][role]) {
                differing.append(Qt::UserRole + role);
            }
        }
        if (!differing.isEmpty()) {
            m_rows[row] = rows[row];
            emit dataChanged(index(row), index(row), differing);
        }
    }
    if (count > rowCount()) {
        beginInsertRows({}, rowCount(), count - 1);
        m_rows = rows;
        endInsertRows();
    }
}

QVariant RowModel::value(int row, const QByteArray& role) const
{
    return m_rows.value(row).value(m_roles.indexOf(role));
}

int RowModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    return m_rows.value(index.row()).value(role - Qt::UserRole);
}

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int role = 0; role < m_roles.size(); ++role) {
        names[Qt::UserRole + role] = m_roles[role];
    }
    return names;
}
