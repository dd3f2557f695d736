add_own_library(dig_tools find_digs.cpp standards.cpp standards.h)
target_link_libraries(dig_tools PUBLIC dig_rules)
