add_own_library(nodes_rules
    code.cpp code.h
    door.h
    game.cpp game.h
    hint.cpp hint.h
    levels.cpp levels.h
    level_set.cpp level_set.h
    posts.cpp posts.h
    play.h
    rules.cpp rules.h
)
target_link_libraries(nodes_rules PUBLIC core)
embed_table(nodes_rules levels.tsv nodes_levels)
