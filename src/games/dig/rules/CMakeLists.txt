add_own_library(dig_rules
    board.cpp board.h
    code.cpp code.h
    digs.cpp digs.h
    door.h
    game.cpp game.h
    level_set.cpp level_set.h
    proof.cpp proof.h
    play.h
    rules.cpp rules.h
    search.cpp search.h
)
target_link_libraries(dig_rules PUBLIC core)
embed_table(dig_rules levels.tsv dig_levels)
