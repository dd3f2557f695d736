add_subdirectory(rules)

add_own_qt_library(station_models
    station_model.cpp station_model.h
    stationmaster.cpp stationmaster.h
)
target_link_libraries(station_models PUBLIC station_rules session)
