#pragma once

#include "railway/plan.h"

#include <QAbstractListModel>
#include <QtQmlIntegration/qqmlintegration.h>

// One lane's wagons, from its far end to its end wagon.
class LaneModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(Paint paint READ paint CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY contentChanged)
    // What stands on it, for a screen reader.
    Q_PROPERTY(QString description READ description NOTIFY contentChanged)
    // 0 for a lane that is not in use.
    Q_PROPERTY(int capacity READ capacity NOTIFY contentChanged)
    Q_PROPERTY(int count READ rowCount NOTIFY contentChanged)
    Q_PROPERTY(bool picked READ isPicked NOTIFY marksChanged)
    Q_PROPERTY(bool accepts READ accepts NOTIFY marksChanged)

public:
    // What marks its places: nothing, a bay each, or the number of the wagon that belongs there.
    enum class Paint : quint8 { Bare, Bays, Numbers };
    Q_ENUM(Paint)
    static constexpr int numberRole = Qt::UserRole + 1;

    LaneModel(railway::Track track, Paint paint, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    railway::Track track() const { return m_track; }
    const std::vector<int>& wagons() const { return m_wagons; }
    QString name() const { return QChar::fromLatin1(m_track.name); }
    Paint paint() const { return m_paint; }
    virtual QString title() const = 0;
    virtual QString description() const = 0;
    int capacity() const { return m_capacity; }
    bool isPicked() const { return m_picked; }
    // Whether it would take what is picked up.
    bool accepts() const { return m_accepts; }

    // Has its words read again.
    void refresh();

signals:
    // Picking up marks most lanes, but changes the content of none.
    void contentChanged();
    void marksChanged();
    // With either.
    void changed();

protected:
    // Removes and inserts just the rows that differ.
    void update(const std::vector<int>& next, int capacity, bool picked, bool accepts);

private:
    railway::Track m_track;
    Paint m_paint;
    std::vector<int> m_wagons;
    int m_capacity = 0;
    bool m_picked = false;
    bool m_accepts = false;
};
