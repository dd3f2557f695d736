#pragma once

#include "games/goods/rules/game.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// What is singled out on the board for some moves: the cut and where it goes, or what forbids them.
struct Marking {
    // A bit for each wagon's number.
    int wagons = 0;
    // Some bays of one lane, by its name. The clear line has none.
    QString lane{};
    int firstBay = 0;
    int bays = 0;
    bool refused = false;
    // The track and bay to tap for it. The track is empty if there is no such bay.
    QString tapLane{};
    int tapBay = 0;

    static Marking of(const goods::Position& position, std::span<const goods::Move> moves);

    bool operator==(const Marking&) const = default;
};

// A Marking for QML.
class GoodsMark : public QObject, public Marking {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int wagons MEMBER wagons NOTIFY changed)
    Q_PROPERTY(QString lane MEMBER lane NOTIFY changed)
    Q_PROPERTY(int firstBay MEMBER firstBay NOTIFY changed)
    Q_PROPERTY(int bays MEMBER bays NOTIFY changed)
    Q_PROPERTY(bool refused MEMBER refused NOTIFY changed)
    Q_PROPERTY(QString tapLane MEMBER tapLane NOTIFY changed)
    Q_PROPERTY(int tapBay MEMBER tapBay NOTIFY changed)

public:
    using QObject::QObject;

    void show(const Marking& marking);

signals:
    void changed();
};
