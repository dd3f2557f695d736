file(GLOB colours CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*Colours.qml)
set_source_files_properties(Theme.qml ${colours} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
file(GLOB_RECURSE art_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg)

qt_add_library(screens STATIC)
# Bytecode builds several times sooner than C++ made from QML, and the hot paths are C++ already.
set_target_properties(screens PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
use_qt_headers(screens)
get_property(libraries GLOBAL PROPERTY libraries_with_qml_types)
target_link_libraries(screens PUBLIC ${libraries} Qt6::Qml Qt6::Quick)
foreach(library IN LISTS libraries)
    # The generated code includes each header by its bare name.
    target_include_directories(screens PRIVATE $<TARGET_PROPERTY:${library},SOURCE_DIR>)
    qt_generate_foreign_qml_types(${library} screens)
endforeach()
target_include_directories(screens PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
qt_add_qml_module(screens
    URI ShuntingYard
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml-modules/ShuntingYard
    DEPENDENCIES QtQuick
    QML_FILES ${qml_files}
    RESOURCES ${art_files}
)

# Each QML file's bytecode, and each library's types, come as a C++ file. Joined, they read their headers once.
set_target_properties(screens PROPERTIES UNITY_BUILD ${YARD_UNITY} UNITY_BUILD_MODE GROUP)
get_target_property(bytecode screens SOURCES)
list(FILTER bytecode INCLUDE REGEX "/qmlcache/.*_qml\\.cpp$")
set_source_files_properties(${bytecode} PROPERTIES UNITY_GROUP bytecode)
get_target_property(types screens SOURCES)
list(FILTER types INCLUDE REGEX "(_screens|_qmltyperegistrations)\\.cpp$")
set_source_files_properties(${types} PROPERTIES UNITY_GROUP types)
