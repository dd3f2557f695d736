# What found the Branch Line's jobs, and what holds them to their standards.
add_own_library(goods_appraisal
    foresight.cpp foresight.h
    ideas.cpp ideas.h
)
target_link_libraries(goods_appraisal PUBLIC goods_rules)

add_executable(find-jobs EXCLUDE_FROM_ALL)
add_own_sources(find-jobs find_jobs.cpp prospect.cpp prospect.h)
target_link_libraries(find-jobs PRIVATE goods_appraisal)

# The same for the fixed levels of the three puzzles.
add_own_library(level_standards level_standards.cpp level_standards.h)
target_link_libraries(level_standards PUBLIC dig_rules maze_rules nodes_rules)

add_executable(find-levels EXCLUDE_FROM_ALL)
add_own_sources(find-levels find_digs.cpp find_levels.cpp find_mazes.cpp find_nodes.cpp level_finders.h)
target_link_libraries(find-levels PRIVATE level_standards)
# Each finder has a Recipe of its own.
set_target_properties(find-levels PROPERTIES UNITY_BUILD OFF)

add_dependencies(extras find-jobs find-levels)
