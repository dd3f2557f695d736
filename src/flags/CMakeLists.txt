add_own_library(yard_flags
    console.cpp console.h
    flags.cpp flags.h
)
use_qt_headers(yard_flags)
target_link_libraries(yard_flags PUBLIC yard_core Qt6::Core)
target_compile_definitions(yard_flags PUBLIC YARD_VERSION="${PROJECT_VERSION}")
