add_subdirectory(rules)
add_subdirectory(tools)

# The command line shares these.
add_own_library(goods_words goods_words.cpp goods_words.h)
use_qt_headers(goods_words)
target_link_libraries(goods_words PUBLIC goods_rules text)

add_own_library(goods_cards job_cards.cpp job_cards.h)
target_link_libraries(goods_cards PUBLIC goods_words Qt6::Gui)

add_own_qt_library(goods_game
    branch_line_model.cpp branch_line_model.h
    card_printer.cpp card_printer.h
    follow_along.cpp follow_along.h
    goods_coach.cpp goods_coach.h
    goods_editor.cpp goods_editor.h
    goods_finder.cpp goods_finder.h
    goods_game.cpp goods_game.h
    goods_info.cpp
    goods_lane.cpp goods_lane.h
    goods_library.cpp goods_library.h
    goods_mark.cpp goods_mark.h
    goods_model.cpp goods_model.h
    goods_rails.cpp goods_rails.h
    goods_saves.cpp goods_saves.h
    goods_status.cpp
    job_names.h
    job_tools.cpp job_tools.h
    photographs.cpp photographs.h
    places.cpp places.h
    roster.cpp roster.h
)
target_link_libraries(goods_game PUBLIC goods_cards session railway_models)
