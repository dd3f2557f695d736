#pragma once

#include <QAbstractListModel>
#include <QtQmlIntegration/qqmlintegration.h>

// A list of plain rows for a Repeater. It signals only the rows and roles that differ.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    using Rows = QList<QVariantList>;

    // Each row has a value for each role, in this order.
    RowModel(QByteArrayList roles, QObject* parent);

    void show(const Rows& rows);
    Q_INVOKABLE QVariant value(int row, const QByteArray& role) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    QByteArrayList m_roles;
    Rows m_rows;
};
