# Names that were released, over what took their place. Nothing else in src uses them.
add_library(yard_text INTERFACE)
target_include_directories(yard_text INTERFACE .)
target_link_libraries(yard_text INTERFACE yard_flags yard_words maze_words)

target_sources(station_rules PRIVATE station_doors.cpp)

add_own_library(yard_models models/games.cpp models/games.h)
set_target_properties(yard_models PROPERTIES AUTOMOC ON)
use_qt_headers(yard_models)
target_link_libraries(yard_models PUBLIC yard_text yard_catalogue yard_game maze_game nodes_game dig_game)

add_own_library(yard_scene scene/yard/choreography.cpp)
use_qt_headers(yard_scene)
target_link_libraries(yard_scene PUBLIC yard_models yard_platform railway_scene)

add_own_library(yard_app app/application.h app/launch.cpp app/launch.h app/sounds.h)
use_qt_headers(yard_app)
target_link_libraries(yard_app PUBLIC yard_program yard_scene)
