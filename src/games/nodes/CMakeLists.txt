add_subdirectory(rules)
add_subdirectory(tools)

add_own_qt_library(nodes_game
    nodes_info.cpp
    nodes_levels.cpp nodes_levels.h
    nodes_model.cpp nodes_model.h
    nodes_saves.cpp nodes_saves.h
    nodes_status.cpp
)
target_link_libraries(nodes_game PUBLIC nodes_rules session)
