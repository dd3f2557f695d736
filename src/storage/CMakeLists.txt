add_own_qt_library(storage
    backup.cpp backup.h
    bests.cpp bests.h
    game_list.cpp game_list.h
    history_json.h
    ini_file.cpp ini_file.h
    named.h
    save_file.cpp save_file.h
    save_folder.cpp save_folder.h
    save_kind.h
    settings.cpp settings.h
)
target_link_libraries(storage PUBLIC core Qt6::Core)
