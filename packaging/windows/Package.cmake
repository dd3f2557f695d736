install(TARGETS shunting-yard shunting-yard-cli)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY packaging/licences DESTINATION .)
# MSVC's runtime as DLLs, where windeployqt would only add its installer.
include(InstallRequiredSystemLibraries)
deploy_qt(NO_COMPILER_RUNTIME
    DEPLOY_TOOL_OPTIONS --no-ffmpeg --no-opengl-sw --skip-plugin-types multimedia,qmltooling)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME shunting-yard-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Shunting Yard")
set(CPACK_PACKAGE_EXECUTABLES shunting-yard "Shunting Yard")
set(CPACK_NSIS_PACKAGE_NAME "Shunting Yard")
set(CPACK_NSIS_DISPLAY_NAME "Shunting Yard")
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/icon.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\shunting-yard.exe")
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
# A 64-bit installer, which Wine can run. NSIS on Windows itself makes only 32-bit ones.
if(CMAKE_CROSSCOMPILING)
    set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS [[XTarget\ amd64-unicode]]) # CPack adds the dash.
endif()
