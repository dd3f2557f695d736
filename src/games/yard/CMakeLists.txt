add_subdirectory(rules)

# The command line shares these.
add_own_library(yard_words yard_words.cpp yard_words.h)
use_qt_headers(yard_words)
target_link_libraries(yard_words PUBLIC yard_rules text)

add_own_qt_library(yard_game
    daily_save.cpp daily_save.h
    report_model.cpp report_model.h
    track_model.cpp track_model.h
    yard_coach.cpp yard_coach.h
    yard_editor.cpp yard_editor.h
    yard_game.cpp yard_game.h
    yard_info.cpp
    yard_lessons.cpp yard_lessons.h
    yard_library.cpp yard_library.h
    yard_model.cpp yard_model.h
    yard_prover.cpp yard_prover.h
    yard_rails.cpp yard_rails.h
    yard_records.cpp yard_records.h
    yard_run.cpp yard_run.h
    yard_saves.cpp yard_saves.h
    yard_status.cpp
)
target_link_libraries(yard_game PUBLIC yard_words session railway_models)
