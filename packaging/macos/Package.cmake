install(TARGETS shunting-yard BUNDLE DESTINATION .)
install(FILES LICENSE DESTINATION ShuntingYard.app/Contents/Resources)
deploy_qt()
# macdeployqt always adds the media backends and FFmpeg, of which QAudioSink needs none. Then the
# bundle is signed, since Apple's processors run only signed code. An ad hoc signature will do.
install(CODE [[
    set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/ShuntingYard.app")
    file(GLOB ffmpeg "${bundle}/Contents/Frameworks/libav*" "${bundle}/Contents/Frameworks/libsw*")
    file(REMOVE_RECURSE "${bundle}/Contents/PlugIns/multimedia" ${ffmpeg})
    execute_process(COMMAND codesign --force --deep --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME shunting-yard-${PROJECT_VERSION}-macos)
set(CPACK_DMG_VOLUME_NAME "Shunting Yard")
# Stripping would break the signature.
set(CPACK_STRIP_FILES OFF)
