add_own_qt_library(yard_shell
    folder_view.cpp folder_view.h
    game_host.cpp game_host.h
    keyboard.cpp keyboard.h
    language_choice.cpp language_choice.h
    notices.cpp notices.h
    pasted_codes.cpp pasted_codes.h
    progress_keeper.cpp progress_keeper.h
)
target_link_libraries(yard_shell PUBLIC yard_session station_models)
