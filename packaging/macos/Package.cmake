install(TARGETS shunting-yard BUNDLE DESTINATION .)
install(FILES LICENSE DESTINATION ShuntingYard.app/Contents/Resources)
# Apple's processors run only signed code, and an ad hoc signature will do.
deploy_qt(DEPLOY_TOOL_OPTIONS -codesign=-)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME shunting-yard-${PROJECT_VERSION}-macos)
set(CPACK_DMG_VOLUME_NAME "Shunting Yard")
# Stripping would break the signature.
set(CPACK_STRIP_FILES OFF)
