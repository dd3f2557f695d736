add_own_library(yard_text
    code_words.cpp code_words.h
    flags.cpp flags.h
    language.cpp language.h
    maze_words.cpp maze_words.h
    text_file.cpp text_file.h
    yard_words.cpp yard_words.h
)
join_folders(yard_text)
target_link_libraries(yard_text PUBLIC yard_rules maze_rules Qt6::Core)
target_compile_definitions(yard_text PUBLIC YARD_VERSION="${PROJECT_VERSION}")
