import QtQuick
import QtQuick.Templates as T
import ShuntingYard

T.ApplicationWindow {
    id: window

    required property YardModel yard

    width: Math.min(1280, Screen.desktopAvailableWidth)
    height: Math.min(800, Screen.desktopAvailableHeight)
    minimumWidth: 320
    minimumHeight: 320
    visible: true
    color: Theme.bar
    title: qsTr("Shunting Yard - Level %1").arg(yard.level)

    YardScreen {
        anchors.fill: parent
        focus: true
        yard: window.yard
    }

    // Text grows with a very large window, or it would be lost beside the yard.
    Binding {
        target: Theme
        property: "textScale"
        value: Math.max(1, Math.min(1.6, window.width / 1200, window.height / 750))
    }

    Binding {
        target: Theme
        property: "dark"
        value: system.window.hslLightness < system.windowText.hslLightness
    }

    SystemPalette {
        id: system
    }
}
