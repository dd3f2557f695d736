# The things run once for each picture, so they need not be fast, and compile far sooner this way.
add_own_library(things
    countryside.cpp
    depots.cpp
    groups.cpp
    houses.cpp
    kit.cpp kit.h
    landmarks.cpp
    palette.h
    parts.cpp parts.h
    side_games.cpp
    station_buildings.cpp
    station_sundries.cpp
    stock.cpp
    sundries.cpp
    things.cpp things.h
)
target_link_libraries(things PUBLIC Qt6::Gui)
target_compile_options(things PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Og>)

add_own_qt_library(solids
    camera.h
    drawing.cpp drawing.h
    image_item.cpp image_item.h
    picture.cpp picture.h
    toy.cpp toy.h
)
target_link_libraries(solids PUBLIC things Qt6::Quick PRIVATE Qt6::Concurrent)
