add_own_qt_library(yard_storage
    bests.cpp bests.h
    history_json.h
    save_file.cpp save_file.h
    save_folder.cpp save_folder.h
    settings.cpp settings.h
)
target_link_libraries(yard_storage PUBLIC yard_core Qt6::Core)
