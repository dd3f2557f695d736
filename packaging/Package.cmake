# Installing and packaging, on a desktop.
include(GNUInstallDirs)

set(CPACK_PACKAGE_NAME shunting-yard)
set(CPACK_PACKAGE_VENDOR "The Shunting Yard authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "railway puzzle with proven shortest solutions")
set(CPACK_PACKAGE_DESCRIPTION
    "Drive a small engine and use cramped sidings to put a jumbled train into\nnumber order.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# Installs Qt's libraries, plugins and QML modules beside the game. A static Qt is inside it already.
function(deploy_qt)
    if(QT6_IS_SHARED_LIBS_BUILD AND Qt6_VERSION VERSION_LESS 6.8)
        message(STATUS "A package will lack Qt's libraries: deploying them needs Qt 6.8")
    elseif(QT6_IS_SHARED_LIBS_BUILD)
        qt_generate_deploy_qml_app_script(TARGET shunting-yard OUTPUT_SCRIPT script NO_TRANSLATIONS
            ${ARGN})
        install(SCRIPT ${script})
    endif()
endfunction()

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/Package.cmake)
elseif(APPLE)
    include(${CMAKE_CURRENT_LIST_DIR}/macos/Package.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/desktop/Install.cmake)
endif()
include(CPack)
