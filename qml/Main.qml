import QtQuick
import QtQuick.Templates as T
import ShuntingYard

T.ApplicationWindow {
    id: window

    required property YardGame game
    required property GameSettings settings
    required property Notices notices

    width: Math.min(1280, Screen.desktopAvailableWidth)
    height: Math.min(800, Screen.desktopAvailableHeight)
    minimumWidth: 320
    minimumHeight: 320
    visible: true
    color: Theme.bar
    title: yardScreen.title

    YardScreen {
        id: yardScreen
        anchors.fill: parent
        focus: true
        game: window.game
        settings: window.settings
        notices: window.notices
    }

    // Text grows with a very large window, or it would be lost beside the yard.
    Binding {
        target: Theme
        property: "textScale"
        value: Math.max(1, Math.min(1.6, window.width / 1280, window.height / 800))
    }

    Binding {
        target: Theme
        property: "dark"
        value: window.settings.theme === "system" ? Platform.dark : window.settings.theme === "dark"
    }

    Binding {
        target: Theme
        property: "pace"
        value: window.settings.speed === "off" ? 0 : window.settings.speed === "fast" ? 0.5 : 1
    }
}
