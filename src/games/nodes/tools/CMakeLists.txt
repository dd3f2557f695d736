add_own_library(nodes_tools find_nodes.cpp standards.cpp standards.h)
target_link_libraries(nodes_tools PUBLIC nodes_rules)
