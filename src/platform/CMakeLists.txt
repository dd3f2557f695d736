add_own_qt_library(platform
    accessibles.h
    focus_steps.cpp focus_steps.h
    gamepad.cpp gamepad.h
    glyph.cpp glyph.h
    miniature.cpp miniature.h
    on_demand.cpp on_demand.h
    pad_reader.cpp pad_reader.h
    patience.cpp patience.h
    platform.cpp platform.h
    player_input.cpp player_input.h
    stripes.cpp stripes.h
    veil.cpp veil.h
    voice.cpp voice.h
    wakefulness.cpp wakefulness.h
)
target_link_libraries(platform PUBLIC Qt6::Quick PRIVATE text Qt6::Svg)
target_compile_definitions(platform PUBLIC YARD_VERSION="${PROJECT_VERSION}")

if(APPLE)
    target_sources(platform PRIVATE wakefulness_apple.mm)
    target_link_libraries(platform PRIVATE "-framework $<IF:$<PLATFORM_ID:iOS>,UIKit,IOKit>")
elseif(TARGET Qt6::DBus AND NOT WIN32 AND NOT ANDROID)
    target_link_libraries(platform PRIVATE Qt6::DBus)
    target_compile_definitions(platform PRIVATE YARD_HAS_DBUS)
endif()

# Only SDL's headers are needed here. The library is loaded when the game runs, if it is there.
if(NOT ANDROID AND NOT IOS)
    find_path(SDL2_HEADERS SDL_gamecontroller.h PATH_SUFFIXES SDL2)
endif()
if(SDL2_HEADERS)
    target_include_directories(platform SYSTEM PRIVATE ${SDL2_HEADERS})
    target_compile_definitions(platform PRIVATE YARD_HAS_SDL
        YARD_SDL_NAME="$<IF:$<PLATFORM_ID:Windows>,SDL2,SDL2-2.0>" YARD_SDL_VERSION=0)
else()
    message(STATUS "SDL 2 is missing, so the game will take no gamepad")
endif()
