add_own_library(yard_rules
    code.cpp code.h
    daily.cpp daily.h
    game.cpp game.h
    lessons.cpp lessons.h
    levels.cpp levels.h
    line.cpp line.h
    puzzle.cpp puzzle.h
    reason.cpp reason.h
    records.cpp records.h
    review.cpp review.h
    rule_of_thumb.cpp rule_of_thumb.h
    play.h
    rules.cpp rules.h
    run.cpp run.h
    solvability.cpp solvability.h
    solver.cpp solver.h
    solver/bay.cpp solver/bay.h
    solver/beam.cpp solver/beam.h
    solver/bounds.h
    solver/chain_bound.cpp
    solver/layer_bound.cpp
    solver/pruning.h
    solver/search.cpp solver/search.h
    solver/table.cpp solver/table.h
)
target_link_libraries(yard_rules PUBLIC core)
