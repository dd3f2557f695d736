pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property Shell shell
    readonly property GameSettings settings: shell.settings
    readonly property LanguageChoice language: shell.language

    function percent(size: int): string {
        //: A size in per cent.
        return qsTr("%1%").arg(size);
    }

    objectName: "settingsSheet"
    title: qsTr("Settings")

    ButtonGrid {
        GridButton {
            objectName: "openLanguage"
            glyph: "globe"
            text: qsTr("Language")
            detail: sheet.language.nameOf(sheet.language.spoken)
            onClicked: sheet.pageWanted("language")
        }

        GridButton {
            objectName: "openProgress"
            glyph: "save"
            text: qsTr("Your progress")
            onClicked: sheet.pageWanted("progress")
        }

        GridButton {
            objectName: "openAbout"
            glyph: "info"
            text: qsTr("About")
            onClicked: sheet.pageWanted("about")
        }
    }

    Choice {
        objectName: "textSize"
        title: qsTr("Text size")
        values: ["system", "100", "150", "200"]
        labels: [qsTr("System"), sheet.percent(100), sheet.percent(150), sheet.percent(200)]
        current: sheet.settings.textSize
        onChosen: value => sheet.settings.textSize = value
    }

    Choice {
        objectName: "speed"
        title: qsTr("Animation")
        values: ["normal", "fast", "off"]
        //: Speeds of animation.
        labels: [qsTr("Normal"), qsTr("Fast"), qsTr("Off")]
        current: sheet.settings.speed
        onChosen: value => sheet.settings.speed = value
    }

    Choice {
        objectName: "theme"
        title: qsTr("Colours")
        values: ["system", "light", "dark"]
        //: "System" follows the device's own setting.
        labels: [qsTr("System"), qsTr("Light"), qsTr("Dark")]
        current: sheet.settings.theme
        onChosen: value => sheet.settings.theme = value
    }

    Toggle {
        objectName: "sound"
        Layout.fillWidth: true
        text: qsTr("Sound")
        checked: sheet.settings.sound
        onToggled: sheet.settings.sound = checked
    }

    VolumeSlider {
        objectName: "volume"
        Layout.fillWidth: true
        enabled: sheet.settings.sound
        value: sheet.settings.volume
        // A screen reader sets the value, and moves nothing.
        onValueChanged: {
            if (sheet.opened && Math.round(value) !== sheet.settings.volume) {
                sheet.settings.volume = Math.round(value);
                sheet.shell.games.sampleSound();
            }
        }
    }

    Toggle {
        objectName: "allOpen"
        Layout.fillWidth: true
        text: qsTr("Open every level")
        detail: qsTr("In all games. You still earn stars.")
        checked: sheet.settings.allOpen
        onToggled: sheet.settings.allOpen = checked
    }

    Repeater {
        model: sheet.shell.games.options

        Toggle {
            required detail
            required property string key
            required property string title
            required property bool on

            objectName: key.split("/").pop()
            Layout.fillWidth: true
            text: title
            checked: on
            onToggled: sheet.shell.games.setOption(key, checked)
        }
    }
}
