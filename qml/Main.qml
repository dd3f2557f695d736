import QtQuick
// A plugin is set up on the UI thread. Doing that now lets a screen load while the window opens.
import QtQuick.Layouts // qmllint disable unused-imports
import QtQuick.Templates as T
import ShuntingYard

T.ApplicationWindow {
    id: window

    required property GameHost games
    required property GameSettings settings
    required property LanguageChoice language
    required property Notices notices
    required property ProgressKeeper progress
    // A singleton is made when it is first read, and this one must see the first tap or key.
    readonly property bool keysInUse: PlayerInput.keysInUse

    minimumWidth: 320
    minimumHeight: 320
    color: Theme.bar
    title: screens.current?.title ?? ""
    LayoutMirroring.enabled: language.rightToLeft
    LayoutMirroring.childrenInherit: true

    Component.onCompleted: {
        Platform.watch(window);
        Gamepad.serve(window);
        Voice.mouth = announcement;
    }

    Screens {
        id: screens
        objectName: "screens"
        x: Platform.insetLeft
        y: Platform.insetTop
        width: parent.width - Platform.insetLeft - Platform.insetRight
        height: parent.height - Platform.insetTop - Platform.insetBottom
        shell: Shell {
            games: window.games
            settings: window.settings
            language: window.language
            notices: window.notices
            progress: window.progress
        }
    }

    Item {
        id: announcement
        width: 1
        height: 1

        Accessible.role: Accessible.Notification
        Accessible.name: Voice.text
    }

    // Everything grows with a very large window, or it would be lost beside the yard.
    Binding {
        target: Theme
        property: "windowScale"
        value: Math.max(1, Math.min(1.6, window.width / 1280, window.height / 800))
    }

    Binding {
        target: Theme
        property: "textSize"
        value: window.settings.textSize === "system" ? Platform.textScale : Number(window.settings.textSize) / 100
    }

    Binding {
        target: Theme
        property: "language"
        value: window.language.spoken
    }

    Binding {
        target: Theme
        property: "mirrored"
        value: window.language.rightToLeft
    }

    Binding {
        target: Theme
        property: "dark"
        value: window.settings.theme === "system" ? Platform.dark : window.settings.theme === "dark"
    }

    Binding {
        target: Theme
        property: "engine"
        value: window.settings.engine
    }

    Binding {
        target: Theme
        property: "pace"
        value: window.settings.speed === "off" ? 0 : window.settings.speed === "fast" ? 0.5 : 1
    }
}
