set(qt_parts Core Concurrent Gui Qml QmlIntegration Quick Svg LinguistTools)
if(BUILD_TESTING)
    list(APPEND qt_parts Test)
endif()

# Multimedia too is found here, since a program is finalised only with the modules in its sight.
find_package(Qt6 6.4 QUIET COMPONENTS ${qt_parts} OPTIONAL_COMPONENTS Multimedia DBus)
if(NOT Qt6_FOUND)
    list(JOIN qt_parts ", " qt_part_names)
    message(FATAL_ERROR
        "Shunting Yard needs Qt 6.4 or later with ${qt_part_names}.\n"
        "Install it as docs/technical/building.md describes, or set CMAKE_PREFIX_PATH to the folder of a Qt "
        "that you have.\n${Qt6_NOT_FOUND_MESSAGE}")
endif()
message(STATUS "Using Qt ${Qt6_VERSION}")
