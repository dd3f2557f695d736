# What found the Branch Line's jobs, and what holds them to their standards.
add_own_library(goods_tools
    foresight.cpp foresight.h
    ideas.cpp ideas.h
)
target_link_libraries(goods_tools PUBLIC goods_rules)

add_executable(find-jobs EXCLUDE_FROM_ALL)
add_own_sources(find-jobs find_jobs.cpp prospect.cpp prospect.h)
target_link_libraries(find-jobs PRIVATE goods_tools)
add_dependencies(extras find-jobs)
