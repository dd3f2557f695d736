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
    # Clang 19 warns of a deprecated call inside libstdc++ 12's own std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()

# The warnings go on our files and not on their target, whose generated files would trip them.
function(add_own_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${own_warnings}")
endfunction()

# Qt's headers take longer to compile than the code that uses them, so each folder of the target is
# compiled as one file.
function(join_folders target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[a-z_/]+\\.cpp$")
    set(folders "")
    foreach(source IN LISTS sources)
        set(path ${CMAKE_CURRENT_SOURCE_DIR}/${source})
        cmake_path(GET path PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        list(APPEND folders ${folder})
        string(APPEND includes_of_${folder}
            "#include \"${path}\" // NOLINT(bugprone-suspicious-include)\n")
    endforeach()
    set_source_files_properties(${sources} PROPERTIES HEADER_FILE_ONLY ON)

    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        set(joined ${CMAKE_CURRENT_BINARY_DIR}/${folder}.joined.cpp)
        file(CONFIGURE OUTPUT ${joined} CONTENT "${includes_of_${folder}}" @ONLY)
        add_own_sources(${target} ${joined})
        set_source_files_properties(${joined} PROPERTIES SKIP_AUTOGEN ON)
    endforeach()
endfunction()

function(add_own_library target)
    add_library(${target} STATIC)
    add_own_sources(${target} ${ARGN})
endfunction()

# A library of QObjects whose types the QML module can register.
function(add_own_qt_library target)
    add_own_library(${target} ${ARGN})
    join_folders(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    qt_extract_metatypes(${target})
endfunction()
