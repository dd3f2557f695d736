add_own_qt_library(yard_scene
    glyph.cpp glyph.h
    platform.cpp platform.h
    voice.cpp voice.h
    yard/choreography.cpp yard/choreography.h
    yard/landscape.cpp yard/landscape.h
    yard/layout.cpp yard/layout.h
    yard/permanent_way.cpp yard/permanent_way.h
    yard/route.cpp yard/route.h
    yard/scenery.cpp yard/scenery.h
    yard/wagon_poses.cpp yard/wagon_poses.h
    yard/yard_geometry.cpp yard/yard_geometry.h
    yard/yard_scene.cpp yard/yard_scene.h
)
target_link_libraries(yard_scene PUBLIC yard_models Qt6::Quick PRIVATE Qt6::Svg)
