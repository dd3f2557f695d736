add_own_qt_library(shell
    game_host.cpp game_host.h
    keyboard.cpp keyboard.h
    language_choice.cpp language_choice.h
    licence.cpp licence.h
    notices.cpp notices.h
    pasted_codes.cpp pasted_codes.h
    progress_keeper.cpp progress_keeper.h
    reward_news.cpp reward_news.h
)
target_link_libraries(shell PUBLIC session station_models)
qt_add_resources(shell licences PREFIX / BASE ${PROJECT_SOURCE_DIR}/packaging FILES
    ${PROJECT_SOURCE_DIR}/packaging/licences/GPL-3.0.txt
    ${PROJECT_SOURCE_DIR}/packaging/licences/LGPL-3.0.txt)
