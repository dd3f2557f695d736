add_own_library(flags
    console.cpp console.h
    flags.cpp flags.h
)
use_qt_headers(flags)
target_link_libraries(flags PUBLIC core Qt6::Core)
target_compile_definitions(flags PUBLIC YARD_VERSION="${PROJECT_VERSION}")
