add_own_library(maze_tools standards.cpp standards.h)
target_link_libraries(maze_tools PUBLIC maze_rules)

add_library(maze_finder STATIC EXCLUDE_FROM_ALL)
add_own_sources(maze_finder find_mazes.cpp)
target_link_libraries(maze_finder PUBLIC maze_tools)
