add_own_qt_library(platform
    accessibles.h
    glyph.cpp glyph.h
    miniature.cpp miniature.h
    patience.cpp patience.h
    platform.cpp platform.h
    player_input.cpp player_input.h
    veil.cpp veil.h
    voice.cpp voice.h
)
target_link_libraries(platform PUBLIC Qt6::Quick PRIVATE text Qt6::Svg)
target_compile_definitions(platform PUBLIC YARD_VERSION="${PROJECT_VERSION}")
