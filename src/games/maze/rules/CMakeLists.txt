add_own_library(maze_rules
    catalogue.cpp catalogue.h
    code.cpp code.h
    design.cpp design.h
    door.h
    game.cpp game.h
    generator.cpp generator.h
    hint.cpp hint.h
    level_set.cpp level_set.h
    pack.cpp pack.h
    play.h
    rules.cpp rules.h
    solver.cpp solver.h
    solver/search.cpp solver/search.h
    solver/turns.cpp solver/turns.h
    text.cpp text.h
)
target_link_libraries(maze_rules PUBLIC core)
embed_table(maze_rules levels.tsv maze_levels)
