# Names that were released, over what took their place. Nothing else in src uses them.
add_library(yard_text INTERFACE)
target_include_directories(yard_text INTERFACE .)
target_link_libraries(yard_text INTERFACE yard_flags yard_words maze_words)

add_own_qt_library(yard_models models/games.cpp models/games.h)
target_link_libraries(yard_models PUBLIC yard_text yard_shell yard_game maze_game nodes_game dig_game)

add_own_library(yard_scene scene/yard/choreography.cpp)
target_link_libraries(yard_scene PUBLIC yard_models yard_platform railway_scene)
