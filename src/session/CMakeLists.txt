add_own_qt_library(session
    calendar.cpp calendar.h
    code_finder.cpp code_finder.h
    daily_calendar.cpp daily_calendar.h
    game_info.h
    game_model.cpp game_model.h
    game_status.cpp game_status.h
    hint_line.h
    level_set.cpp level_set.h
    move_review.cpp move_review.h
    play_facts.h
    puzzle_log.cpp puzzle_log.h
    puzzle_model.cpp puzzle_model.h
    puzzle_saves.h
    row_model.cpp row_model.h
    session.h
    sketch.h
    task.cpp task.h
    timeline.h
)
target_link_libraries(session PUBLIC text storage Qt6::Concurrent)
