list(TRANSFORM games APPEND _game OUTPUT_VARIABLE game_libraries)
foreach(library IN LISTS game_libraries)
    string(APPEND declarations "namespace ${library} { GameInfo info(); }\n")
    string(APPEND entries "${library}::info(), ")
endforeach()
configure_file(catalogue.cpp.in catalogue.cpp @ONLY)
add_own_library(catalogue catalogue.h ${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp)
use_qt_headers(catalogue)
target_link_libraries(catalogue PUBLIC shell ${game_libraries})

# All but main(), so that the UI tests start the very same game.
add_own_library(program
    opening.cpp opening.h
    program.cpp program.h
    window_habits.cpp window_habits.h
)
use_qt_headers(program)
target_link_libraries(program PUBLIC catalogue flags screens audio PRIVATE screensplugin)

qt_add_executable(shunting-yard)
add_own_sources(shunting-yard
    arguments.cpp arguments.h
    display.cpp display.h
    main.cpp
    quit_signals.cpp quit_signals.h
)
use_qt_headers(shunting-yard)
target_link_libraries(shunting-yard PRIVATE program)
target_compile_definitions(shunting-yard PRIVATE YARD_APP_ID="${app_id}")
qt_add_resources(shunting-yard icon
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/packaging FILES ${PROJECT_SOURCE_DIR}/packaging/icon.svg)

# QAudioSink needs no media backend, and the usual one brings FFmpeg.
qt_import_plugins(shunting-yard EXCLUDE_BY_TYPE multimedia)

if(ANDROID)
    include(${PROJECT_SOURCE_DIR}/packaging/android/Android.cmake)
elseif(IOS)
    include(${PROJECT_SOURCE_DIR}/packaging/ios/Ios.cmake)
elseif(APPLE)
    include(${PROJECT_SOURCE_DIR}/packaging/macos/Bundle.cmake)
elseif(WIN32)
    include(${PROJECT_SOURCE_DIR}/packaging/windows/Program.cmake)
endif()
