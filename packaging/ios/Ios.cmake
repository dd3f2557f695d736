set(bundled ${CMAKE_CURRENT_LIST_DIR}/Assets.xcassets ${CMAKE_CURRENT_LIST_DIR}/PrivacyInfo.xcprivacy)
target_sources(shunting-yard PRIVATE ${bundled})
set_source_files_properties(${bundled} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)

set_target_properties(shunting-yard PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist
    MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    QT_IOS_LAUNCH_SCREEN ${CMAKE_CURRENT_LIST_DIR}/LaunchScreen.storyboard
    XCODE_ATTRIBUTE_PRODUCT_BUNDLE_IDENTIFIER ${app_id}
    XCODE_ATTRIBUTE_ASSETCATALOG_COMPILER_APPICON_NAME AppIcon
    XCODE_ATTRIBUTE_TARGETED_DEVICE_FAMILY "1,2"
)

# Qt's own builds of Multimedia do not link without them.
if(COMMAND qt_add_ios_ffmpeg_libraries)
    qt_add_ios_ffmpeg_libraries(shunting-yard)
endif()
