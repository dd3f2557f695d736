add_own_qt_library(yard_models
    dig/dig_model.cpp dig/dig_model.h
    dig/dig_records.cpp dig/dig_records.h
    dig/dig_saves.cpp dig/dig_saves.h
    dig/dig_show.cpp dig/dig_show.h
    dig/dig_words.cpp dig/dig_words.h
    folder_view.cpp folder_view.h
    games.cpp games.h
    job.cpp job.h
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
    nodes/nodes_model.cpp nodes/nodes_model.h
    nodes/nodes_saves.cpp nodes/nodes_saves.h
    notices.cpp notices.h
    playbook.h
    progress_keeper.cpp progress_keeper.h
    puzzle_model.cpp puzzle_model.h
    row_model.cpp row_model.h
    station/station_model.cpp station/station_model.h
    station/stationmaster.cpp station/stationmaster.h
    yard/calendar.h
    yard/daily_save.cpp yard/daily_save.h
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
target_link_libraries(yard_models PUBLIC nodes_rules dig_rules station_rules yard_text yard_storage Qt6::Concurrent)
