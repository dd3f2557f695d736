add_own_qt_library(yard_session
    job.cpp job.h
    playbook.h
    puzzle_model.cpp puzzle_model.h
    row_model.cpp row_model.h
)
target_link_libraries(yard_session PUBLIC yard_language yard_storage Qt6::Concurrent)
