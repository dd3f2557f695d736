add_subdirectory(rules)
add_subdirectory(tools)

# The command line shares these.
add_own_library(maze_words maze_words.cpp maze_words.h)
use_qt_headers(maze_words)
target_link_libraries(maze_words PUBLIC maze_rules text)

add_own_qt_library(maze_game
    maze_editor.cpp maze_editor.h
    maze_game.cpp maze_game.h
    maze_info.cpp
    maze_levels.cpp maze_levels.h
    maze_library.cpp maze_library.h
    maze_model.cpp maze_model.h
    maze_pack.cpp maze_pack.h
    maze_run.cpp maze_run.h
    maze_saves.cpp maze_saves.h
    maze_status.cpp
    maze_tally.cpp maze_tally.h
    square_model.cpp square_model.h
)
target_link_libraries(maze_game PUBLIC maze_words session)
