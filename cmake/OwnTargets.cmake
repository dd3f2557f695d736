if(MSVC)
    add_compile_options(/utf-8)
    set(own_warnings /W3 $<$<BOOL:${YARD_WERROR}>:/WX>)
else()
    set(own_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${YARD_WERROR}>:-Werror>)
endif()

if(YARD_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(YARD_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# The warnings go on our files and not on their target, whose generated files would trip them.
function(add_own_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${own_warnings}")
endfunction()

function(add_own_library target)
    add_library(${target} STATIC)
    add_own_sources(${target} ${ARGN})
endfunction()

# A library of QObjects whose types the QML module can register.
function(add_own_qt_library target)
    add_own_library(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    qt_extract_metatypes(${target})
endfunction()
