add_own_library(maze_tools find_mazes.cpp standards.cpp standards.h)
target_link_libraries(maze_tools PUBLIC maze_rules)
