add_own_library(goods_rules
    branch_line.cpp branch_line.h
    code.cpp code.h
    daily.cpp daily.h
    edits.cpp edits.h
    endings.cpp endings.h
    game.cpp game.h
    gestures.cpp gestures.h
    inglenook.cpp inglenook.h
    next_job.cpp next_job.h
    reason.cpp reason.h
    play.h
    rules.cpp rules.h
    signs.cpp signs.h
    solver.cpp solver.h
    solver/a_star.cpp solver/a_star.h
    solver/guess.cpp solver/guess.h
    solver/guide.cpp solver/guide.h
    solver/key_table.h
    solver/pattern.cpp solver/pattern.h
    solver/space.cpp solver/space.h
    solver/wave.cpp solver/wave.h
)
target_link_libraries(goods_rules PUBLIC core)
embed_table(goods_rules branch-line.tsv branch_line_table)
