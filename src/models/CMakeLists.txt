add_own_qt_library(yard_models
    games.cpp games.h
    job.h
    keyboard.cpp keyboard.h
    language_choice.cpp language_choice.h
    maze/maze_editor.cpp maze/maze_editor.h
    maze/maze_game.cpp maze/maze_game.h
    maze/maze_hints.cpp maze/maze_hints.h
    maze/maze_library.cpp maze/maze_library.h
    maze/maze_model.cpp maze/maze_model.h
    maze/maze_run.cpp maze/maze_run.h
    maze/maze_saves.cpp maze/maze_saves.h
    maze/maze_shelf.cpp maze/maze_shelf.h
    maze/square_model.cpp maze/square_model.h
    notices.cpp notices.h
    yard/calendar.h
    yard/report_model.cpp yard/report_model.h
    yard/save_format.cpp yard/save_format.h
    yard/track_model.cpp yard/track_model.h
    yard/yard_coach.cpp yard/yard_coach.h
    yard/yard_editor.cpp yard/yard_editor.h
    yard/yard_game.cpp yard/yard_game.h
    yard/yard_hints.cpp yard/yard_hints.h
    yard/yard_library.cpp yard/yard_library.h
    yard/yard_model.cpp yard/yard_model.h
    yard/yard_narrator.cpp yard/yard_narrator.h
    yard/yard_records.cpp yard/yard_records.h
    yard/yard_review.cpp yard/yard_review.h
)
target_link_libraries(yard_models PUBLIC yard_text yard_storage Qt6::Concurrent)
