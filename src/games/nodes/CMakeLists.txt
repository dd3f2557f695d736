add_own_library(nodes_rules
    code.cpp code.h
    door.h
    game.cpp game.h
    hint.cpp hint.h
    levels.cpp levels.h
    rules.cpp rules.h
)
target_link_libraries(nodes_rules PUBLIC yard_core)
