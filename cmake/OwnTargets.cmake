if(MSVC)
    add_compile_options(/utf-8)
    set(own_warnings /W3 $<$<BOOL:${YARD_WERROR}>:/WX>)
else()
    set(own_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${YARD_WERROR}>:-Werror>)
endif()

# Beside a static Qt, no program should need MinGW's DLLs, even one without Qt.
if(MINGW AND NOT QT6_IS_SHARED_LIBS_BUILD)
    add_link_options(-static)
    # At exit libstdc++ deletes a thread key, and MinGW 10's pthreads can then wait for ever on a thread
    # that has just ended. The key goes with the process anyway, so a harmless call takes its place.
    add_link_options(LINKER:--wrap=pthread_key_delete,-u,pthread_getconcurrency
        LINKER:--defsym=__wrap_pthread_key_delete=pthread_getconcurrency)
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

# Headers take longer to compile than the code that uses them. So each target is compiled as one file,
# and with GCC all share one precompiled header. Others want its flags to match more closely.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

function(add_own_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(${target} PRIVATE ${own_warnings})
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${YARD_UNITY}
        UNITY_BUILD_BATCH_SIZE 0
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

function(add_own_library target)
    add_library(${target} STATIC)
    add_own_sources(${target} ${ARGN})
endfunction()

# A library that is nothing but a precompiled header, for others to reuse.
function(add_shared_headers target)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

# Code that is glue between Qt and the rules gains nothing from -O3, which is slow to compile.
# -Wpedantic changes a macro, so the header and all that use it must agree on that too.
set(glue_options $<$<CXX_COMPILER_ID:GNU>:-Wpedantic$<SEMICOLON>$<$<CONFIG:Release>:-O2>>)
add_shared_headers(qt_headers
    <QAbstractListModel> <QCoreApplication> <QDateTime> <QDir> <QFuture> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QLocale> <QRect> <QRegularExpression> <QThreadPool> <QTimer> <QUrl>
    <deque> <ranges> <set> <span>)
target_link_libraries(qt_headers PRIVATE Qt6::Core)
target_compile_options(qt_headers PRIVATE ${glue_options})

function(use_qt_headers target)
    target_precompile_headers(${target} REUSE_FROM qt_headers)
    target_compile_options(${target} PRIVATE ${glue_options})
endfunction()

# A library of QObjects. Those with QML_ELEMENT become types of the QML module.
function(add_own_qt_library target)
    add_own_library(${target} ${ARGN})
    use_qt_headers(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PUBLIC Qt6::Core Qt6::QmlIntegration)
    qt_extract_metatypes(${target})
    # What moc writes joins the library's one file too. clang-tidy passes over it.
    get_property(has_many_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(YARD_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT has_many_configurations)
        set(mocs ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${mocs} PROPERTIES HEADER_FILE_ONLY ON)
        file(CONFIGURE OUTPUT ${target}_mocs.cpp CONTENT "#ifndef __clang__\n#include \"${mocs}\"\n#endif\n")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp)
    endif()
    set_property(GLOBAL APPEND PROPERTY libraries_with_qml_types ${target})
endfunction()

# Turns a table beside the sources into a string literal, for `#include "<name>.inc"`.
function(embed_table target file name)
    file(READ ${file} table)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"(@table@)\"\n" @ONLY)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
