#pragma once

#include "railway/cue.h"
#include "railway/lane_model.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

#include <optional>

// What a RailScene needs of a game in order to show it.
class RailModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // A LaneModel for every lane that the game can have. Those that are not in use have no
    // capacity.
    Q_PROPERTY(QVariantList lanes READ lanes CONSTANT)

public:
    using QObject::QObject;

    // The lanes are its children.
    QVariantList lanes() const;
    // Null if none has that name.
    Q_INVOKABLE LaneModel* lane(const QString& name) const;
    // Has every text read again, after a change of language.
    void retranslate();
    virtual railway::RailPlan plan() const = 0;
    virtual railway::Lineup lineup() const = 0;
    // The lane to whose end wagon the engine is coupled.
    virtual std::optional<railway::Track> picked() const = 0;
    // The lane of a train that is new, and of one that is ready to leave.
    virtual std::optional<railway::Track> arriving() const = 0;
    virtual std::optional<railway::Track> leaving() const = 0;

signals:
    void changed();
    // The wagons stand elsewhere. `hauls` took them there; if it is empty, they jumped.
    void hauled(const std::vector<railway::Haul>& hauls);
    // The scene emits it, when the picture gets there.
    void cued(railway::Cue cue, railway::Track track);
};
