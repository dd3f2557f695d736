#pragma once

#include "games/yard/rules.h"

#include <QAbstractListModel>

// One track's wagons, from its far end to its end wagon.
class TrackModel : public QAbstractListModel {
    Q_OBJECT
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    // What stands on it, for a screen reader.
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(int capacity READ capacity NOTIFY changed)
    Q_PROPERTY(int count READ rowCount NOTIFY changed)
    Q_PROPERTY(bool picked READ isPicked NOTIFY changed)
    Q_PROPERTY(bool accepts READ accepts NOTIFY changed)

public:
    static constexpr int numberRole = Qt::UserRole + 1;

    TrackModel(yard::Track track, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    yard::Track track() const { return m_track; }
    const yard::Train& wagons() const { return m_wagons; }
    QString name() const;
    QString title() const;
    QString description() const;
    int capacity() const { return m_capacity; }
    bool isPicked() const { return m_picked; }
    // Whether it would take the wagon that is picked up.
    bool accepts() const { return m_accepts; }

    // Removes and inserts just the rows that differ.
    void show(const yard::State& state, std::optional<yard::Track> picked);

signals:
    void changed();

private:
    yard::Track m_track;
    yard::Train m_wagons;
    int m_capacity = 0;
    bool m_picked = false;
    bool m_accepts = false;
};
