set_target_properties(shunting-yard PROPERTIES WIN32_EXECUTABLE ON)
set(icon ${CMAKE_CURRENT_LIST_DIR}/icon.ico)
configure_file(${CMAKE_CURRENT_LIST_DIR}/version.rc.in version.rc @ONLY)
target_sources(shunting-yard PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/version.rc)
