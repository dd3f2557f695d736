#pragma once

// The C++ types that QML may name. They are registered here so that they need know nothing of QML.

#include "models/keyboard.h"
#include "models/yard/report_model.h"
#include "models/yard/track_model.h"
#include "models/yard/yard_model.h"
#include "scene/glyph.h"
#include "scene/yard/scenery.h"
#include "scene/yard/wagon_poses.h"
#include "scene/yard/yard_geometry.h"
#include "scene/yard/yard_scene.h"

#include <QtQml/qqmlregistration.h>

struct YardModelType {
    Q_GADGET
    QML_FOREIGN(YardModel)
    QML_NAMED_ELEMENT(YardModel)
    QML_UNCREATABLE("made in C++")
};

struct TrackModelType {
    Q_GADGET
    QML_FOREIGN(TrackModel)
    QML_NAMED_ELEMENT(TrackModel)
    QML_UNCREATABLE("made in C++")
};

struct ReportModelType {
    Q_GADGET
    QML_FOREIGN(ReportModel)
    QML_NAMED_ELEMENT(ReportModel)
    QML_UNCREATABLE("made in C++")
};

struct KeyboardType {
    Q_GADGET
    QML_FOREIGN(Keyboard)
    QML_NAMED_ELEMENT(Keyboard)
    QML_SINGLETON
};

struct GlyphType {
    Q_GADGET
    QML_FOREIGN(Glyph)
    QML_NAMED_ELEMENT(Glyph)
};

struct SceneryType {
    Q_GADGET
    QML_FOREIGN(Scenery)
    QML_NAMED_ELEMENT(Scenery)
};

struct WagonPosesType {
    Q_GADGET
    QML_FOREIGN(WagonPoses)
    QML_NAMED_ELEMENT(WagonPoses)
    QML_UNCREATABLE("made in C++")
};

struct YardGeometryType {
    Q_GADGET
    QML_FOREIGN(YardGeometry)
    QML_NAMED_ELEMENT(YardGeometry)
    QML_UNCREATABLE("made in C++")
};

struct YardSceneType {
    Q_GADGET
    QML_FOREIGN(YardScene)
    QML_NAMED_ELEMENT(YardScene)
};
