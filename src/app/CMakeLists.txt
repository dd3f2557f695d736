# All but main(), so that the UI tests start the very same game.
add_own_library(yard_app
    application.cpp application.h
    launch.cpp launch.h
    sounds.cpp sounds.h
)
use_unity_build(yard_app)
target_link_libraries(yard_app PUBLIC yard_qml yard_scene yard_audio PRIVATE yard_qmlplugin)

qt_add_executable(shunting-yard)
add_own_sources(shunting-yard display.cpp display.h main.cpp quit_signals.cpp quit_signals.h)
target_link_libraries(shunting-yard PRIVATE yard_app)
target_compile_definitions(shunting-yard PRIVATE YARD_APP_ID="${app_id}")
qt_add_resources(shunting-yard icon
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/packaging FILES ${PROJECT_SOURCE_DIR}/packaging/icon.svg)

if(ANDROID)
    include(${PROJECT_SOURCE_DIR}/packaging/android/Android.cmake)
elseif(IOS)
    include(${PROJECT_SOURCE_DIR}/packaging/ios/Ios.cmake)
endif()
