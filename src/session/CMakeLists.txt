add_own_qt_library(session
    any_session.h
    calendar.cpp calendar.h
    code_finder.cpp code_finder.h
    daily_calendar.cpp daily_calendar.h
    game_info.h
    game_model.cpp game_model.h
    game_status.cpp game_status.h
    hints.h
    histories.h
    level_set.cpp level_set.h
    move_review.cpp move_review.h
    own_bests.cpp own_bests.h
    puzzle_log.cpp puzzle_log.h
    puzzle_model.cpp puzzle_model.h
    puzzle_saves.h
    rail_sketch.cpp rail_sketch.h
    review.h
    row_model.cpp row_model.h
    session.h
    setback.h
    shelf.cpp shelf.h
    sketch.h
    standing_words.cpp standing_words.h
    star_ledger.cpp star_ledger.h
    task.cpp task.h
)
target_link_libraries(session PUBLIC text storage Qt6::Concurrent)
