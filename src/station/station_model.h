#pragma once

#include "session/row_model.h"
#include "station/rules/rewards.h"
#include "station/stationmaster.h"
#include "storage/settings.h"

#include <QRectF>

// The station for QML, in the plan's units: what stands there, and which door the player is bound
// for.
class StationModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(Stationmaster* master READ master CONSTANT)
    // Roles: art, picture, order (larger is nearer), lively (empty until it is earned), shines.
    Q_PROPERTY(RowModel* props READ props CONSTANT)
    // Roles: name, picture, sign.
    Q_PROPERTY(RowModel* doors READ doors CONSTANT)
    Q_PROPERTY(QRectF world READ world CONSTANT)
    Q_PROPERTY(QRectF platform READ platform CONSTANT)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    // The next reward of all, and the stars that it takes: 0 once there is none.
    Q_PROPERTY(QString coming READ coming NOTIFY changed)
    Q_PROPERTY(int comingAt READ comingAt NOTIFY changed)
    // The name of the door that the stationmaster is walking to, and of the one he stands at.
    Q_PROPERTY(QString bound READ bound NOTIFY changed)
    Q_PROPERTY(QString doorHere READ doorHere NOTIFY changed)

public:
    StationModel(Settings& settings, std::vector<station::Door> doors, QObject* parent = nullptr);

    Stationmaster* master() { return &m_master; }
    RowModel* props() { return &m_props; }
    RowModel* doors() { return &m_doors; }
    static QRectF rectOf(const station::Box& box);
    static QRectF world();
    static QRectF platform();
    int stars() const { return m_stars; }
    static QString nameOf(const station::Reward& reward);
    QString coming() const;
    int comingAt() const;
    QString bound() const { return m_bound; }
    QString doorHere() const;

    // The stationmaster comes out of that door. With no such door he stands where he was left.
    void open(const QString& from, int stars);

    // On a door, it walks there and enters, or enters at once if it is on its way there.
    Q_INVOKABLE void click(QPointF point);
    // As a click on that door.
    Q_INVOKABLE void makeFor(const QString& door);
    Q_INVOKABLE void walkTo(QPointF point);
    // Walks to a door and waits there.
    Q_INVOKABLE void approach(const QString& door);
    Q_INVOKABLE void steer(int across, int down);
    Q_INVOKABLE void enter(const QString& door);
    // False if he was standing.
    Q_INVOKABLE bool halt();

signals:
    void changed();
    void entered(const QString& door);

private:
    template <typename Test>
    const station::Door* doorWhere(Test test) const;
    const station::Door* doorNamed(const QString& name) const;
    void setBound(const QString& door);

    Settings& m_settings;
    std::vector<station::Door> m_places;
    Stationmaster m_master;
    RowModel m_props;
    RowModel m_doors;
    int m_stars = 0;
    QString m_bound;
};
