add_own_library(dig_rules
    board.cpp board.h
    code.cpp code.h
    digs.cpp digs.h
    door.h
    game.cpp game.h
    rules.cpp rules.h
    search.cpp search.h
)
target_link_libraries(dig_rules PUBLIC yard_core)
