add_own_library(yard_language
    code_words.cpp code_words.h
    grid_words.h
    language.cpp language.h
    text_file.cpp text_file.h
)
target_link_libraries(yard_language PUBLIC yard_core Qt6::Core)
use_qt_headers(yard_language)
include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)
