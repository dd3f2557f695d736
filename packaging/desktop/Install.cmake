# An installed game still finds a Qt that is not the system's.
set_target_properties(shunting-yard shunting-yard-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS shunting-yard shunting-yard-cli)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/shunting-yard RENAME copyright)
install(FILES packaging/desktop/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/desktop/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES packaging/icon.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-ui-core, fonts-noto-cjk, libsdl2-2.0-0")
# What is loaded at run time, which the scan for shared libraries cannot see.
set(plugins libqt6svg6 qt6-qpa-plugins qt6-wayland
    qt6-gtk-platformtheme qt6-xdgdesktopportal-platformtheme
    qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick
    qml6-module-qtquick-layouts qml6-module-qtquick-templates qml6-module-qtquick-window
    qml6-module-qtquick-dialogs qml6-module-qtquick-controls qml6-module-qt-labs-folderlistmodel)
list(JOIN plugins ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
