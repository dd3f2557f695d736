add_own_qt_library(dig_scene
    block_field.cpp block_field.h
    block_sprites.cpp block_sprites.h
)
target_link_libraries(dig_scene PUBLIC yard_session Qt6::Quick PRIVATE Qt6::Svg)
