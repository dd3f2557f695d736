add_own_library(station_rules
    door.h
    ground.cpp ground.h
    plan.cpp plan.h
    rewards.cpp rewards.h
    route.cpp route.h
    walk.cpp walk.h
)
