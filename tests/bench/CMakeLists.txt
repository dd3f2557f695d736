set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Threads REQUIRED)
add_executable(bay-bench bay_bench.cpp bay_files.cpp)
target_include_directories(bay-bench PRIVATE ..)
target_link_libraries(bay-bench PRIVATE yard_rules Threads::Threads)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(yard-bench EXCLUDE_FROM_ALL yard_bench.cpp)
    target_link_libraries(yard-bench PRIVATE test_support benchmark::benchmark_main)
    add_dependencies(extras yard-bench)
else()
    message(STATUS "Google Benchmark is missing, so yard-bench is not built")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(launch_probe EXCLUDE_FROM_ALL launch_probe.cpp)
    target_link_libraries(launch_probe PRIVATE program)
    add_executable(empty_window EXCLUDE_FROM_ALL empty_window.cpp)
    target_link_libraries(empty_window PRIVATE Qt6::Quick)
    set_target_properties(launch_probe empty_window PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

    add_executable(app-bench EXCLUDE_FROM_ALL app_bench.cpp meters.cpp)
    target_link_libraries(app-bench PRIVATE test_player)
    add_dependencies(app-bench launch_probe empty_window)
    target_compile_definitions(app-bench PRIVATE QT_QML_DEBUG
        PROBE_PROGRAM="$<TARGET_FILE:launch_probe>" EMPTY_PROGRAM="$<TARGET_FILE:empty_window>")

    add_executable(answer-bench EXCLUDE_FROM_ALL answer_bench.cpp meters.cpp)
    target_link_libraries(answer-bench PRIVATE test_player)
    add_dependencies(answer-bench shunting-yard)
    target_compile_definitions(answer-bench PRIVATE GAME_PROGRAM="$<TARGET_FILE:shunting-yard>")
    set_target_properties(app-bench answer-bench PROPERTIES AUTOMOC ON)
    add_dependencies(extras app-bench answer-bench)
endif()
