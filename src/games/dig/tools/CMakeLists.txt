add_own_library(dig_tools standards.cpp standards.h)
target_link_libraries(dig_tools PUBLIC dig_rules)

add_library(dig_finder STATIC EXCLUDE_FROM_ALL)
add_own_sources(dig_finder find_digs.cpp)
target_link_libraries(dig_finder PUBLIC dig_tools)
