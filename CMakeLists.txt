cmake_minimum_required(VERSION 3.22)
project(ShuntingYard VERSION 0.1.0 LANGUAGES CXX)

# The name by which desktops and app stores know the game.
set(app_id org.shuntingyard.ShuntingYard)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(YARD_WERROR "Treat compiler warnings in src and qml as errors" OFF)
option(YARD_UNITY "Compile each library as one file" ON)
option(YARD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(YARD_FUZZ "Build the libFuzzer targets; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(APPLE)
    enable_language(OBJCXX)
endif()

include(cmake/FindQt.cmake)
include(cmake/OwnTargets.cmake)

# The benchmarks and the level finders, which neither play nor the tests need.
add_custom_target(extras)

# The catalogue. Each game has a folder of that name in src/games and one in qml.
set(games yard goods maze nodes dig)

foreach(layer core text flags storage audio session solids railway platform)
    add_subdirectory(src/${layer})
endforeach()
foreach(game IN LISTS games)
    add_subdirectory(src/games/${game})
endforeach()
add_subdirectory(src/station)
add_subdirectory(src/shell)
# Before the game itself, which takes a static Qt's plugins from the targets that exist by then.
add_subdirectory(qml)
add_subdirectory(src/app)
if(NOT ANDROID AND NOT IOS)
    add_subdirectory(src/cli)
    include(packaging/Package.cmake)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
