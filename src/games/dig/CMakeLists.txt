add_subdirectory(rules)
add_subdirectory(tools)

add_own_qt_library(dig_game
    dig_info.cpp
    dig_levels.cpp dig_levels.h
    dig_model.cpp dig_model.h
    dig_records.cpp dig_records.h
    dig_saves.cpp dig_saves.h
    dig_show.cpp dig_show.h
    dig_status.cpp
    dig_words.cpp dig_words.h
)
target_link_libraries(dig_game PUBLIC dig_rules session)

add_own_qt_library(dig_scene
    block_field.cpp block_field.h
    block_sprites.cpp block_sprites.h
    queue_field.cpp queue_field.h
    sprite_field.cpp sprite_field.h
)
target_link_libraries(dig_scene PUBLIC session Qt6::Quick PRIVATE Qt6::Svg)
