add_own_qt_library(yard_models
    job.h
    keyboard.cpp keyboard.h
    yard/report_model.cpp yard/report_model.h
    yard/track_model.cpp yard/track_model.h
    yard/yard_model.cpp yard/yard_model.h
)
target_link_libraries(yard_models PUBLIC yard_text Qt6::Concurrent)
