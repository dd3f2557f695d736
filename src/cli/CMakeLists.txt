add_executable(shunting-yard-cli)
add_own_sources(shunting-yard-cli
    main.cpp
    command.cpp command.h
    drawing.cpp drawing.h
    goods_commands.cpp goods_commands.h
    input.cpp input.h
    layout_commands.cpp layout_commands.h
    maze_commands.cpp maze_commands.h
    yard_commands.cpp yard_commands.h
)
use_qt_headers(shunting-yard-cli)
target_link_libraries(shunting-yard-cli PRIVATE flags yard_words goods_cards maze_words)

add_executable(find-levels EXCLUDE_FROM_ALL)
add_own_sources(find-levels find_levels.cpp)
target_link_libraries(find-levels PRIVATE dig_finder maze_finder nodes_finder)
add_dependencies(extras find-levels)
