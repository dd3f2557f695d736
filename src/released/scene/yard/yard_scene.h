#pragma once

#include "models/yard/yard_model.h"
#include "railway/rail_scene.h"
#include "scene/yard/choreography.h"
#include "scene/yard/yard_geometry.h"

class YardScene : public RailScene {
public:
    using RailScene::RailScene;

    YardModel* model() const { return qobject_cast<YardModel*>(RailScene::model()); }
};
