add_own_library(text
    code_words.cpp code_words.h
    decoded.h
    grid_words.h
    language.cpp language.h
    text_file.cpp text_file.h
)
target_link_libraries(text PUBLIC core Qt6::Core)
use_qt_headers(text)
include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)
