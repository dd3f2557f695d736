add_own_qt_library(nodes_game
    nodes_info.cpp
    nodes_model.cpp nodes_model.h
    nodes_saves.cpp nodes_saves.h
)
target_link_libraries(nodes_game PUBLIC nodes_rules yard_session)
