# Included where text is made: Xcode refuses .qm files from another directory (QTBUG-103470).
file(GLOB ts_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts)

qt_add_lrelease(text TS_FILES ${ts_files} QM_FILES_OUTPUT_VARIABLE qm_files
    OPTIONS -silent)
qt_add_resources(text translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})

# Without locations, a .ts file changes only when a string does.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}/src
        ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/qml -ts ${ts_files}
    VERBATIM
)
