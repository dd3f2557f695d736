add_own_qt_library(dig_game
    dig_info.cpp
    dig_model.cpp dig_model.h
    dig_records.cpp dig_records.h
    dig_saves.cpp dig_saves.h
    dig_show.cpp dig_show.h
    dig_words.cpp dig_words.h
)
target_link_libraries(dig_game PUBLIC dig_rules yard_session)
