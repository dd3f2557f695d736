cmake_minimum_required(VERSION 3.22)
project(ShuntingYard VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(YARD_WERROR "Treat compiler warnings in src and qml as errors" OFF)
option(YARD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/FindQt.cmake)
include(cmake/OwnTargets.cmake)

add_subdirectory(src/core)
add_subdirectory(src/games/yard)
add_subdirectory(src/text)
add_subdirectory(translations)
add_subdirectory(src/cli)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
