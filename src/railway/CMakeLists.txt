# What a game's models need of the railway. It draws nothing.
add_own_qt_library(railway_models
    cue.h
    lane_model.cpp lane_model.h
    plan.cpp plan.h
    rail_model.cpp rail_model.h
)

add_own_qt_library(railway_scene
    choreography.cpp choreography.h
    composition.cpp composition.h
    dice.h
    fitting.cpp fitting.h
    ground.cpp ground.h
    landscape.cpp landscape.h
    layout.cpp layout.h
    map_plan.cpp map_plan.h
    map_scenery.cpp map_scenery.h
    permanent_way.cpp permanent_way.h
    places.cpp places.h
    plots.cpp plots.h
    points.cpp points.h
    rail_geometry.cpp rail_geometry.h
    rail_scene.cpp rail_scene.h
    route.cpp route.h
    scenery.cpp scenery.h
    trips.cpp trips.h
    wagon_poses.cpp wagon_poses.h
)
target_link_libraries(railway_scene PUBLIC railway_models core solids PRIVATE Qt6::Concurrent)
