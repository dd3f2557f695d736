#pragma once

#include "games/yard/rules/rules.h"
#include "railway/lane_model.h"

// One of the yard's tracks.
class TrackModel : public LaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    TrackModel(yard::Track track, QObject* parent);

    QString title() const override;
    QString description() const override;

    void show(const yard::State& state, std::optional<yard::Track> picked);
};
