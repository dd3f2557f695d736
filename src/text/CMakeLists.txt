add_own_library(yard_text
    flags.cpp flags.h
    language.cpp language.h
    yard_words.cpp yard_words.h
)
target_link_libraries(yard_text PUBLIC yard_rules Qt6::Core)
target_compile_definitions(yard_text PUBLIC YARD_VERSION="${PROJECT_VERSION}")
