add_own_library(nodes_tools standards.cpp standards.h)
target_link_libraries(nodes_tools PUBLIC nodes_rules)

add_library(nodes_finder STATIC EXCLUDE_FROM_ALL)
add_own_sources(nodes_finder find_nodes.cpp)
target_link_libraries(nodes_finder PUBLIC nodes_tools)
