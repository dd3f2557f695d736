pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The one menu of every screen. The station and the map have no puzzle, and so lack the first three entries.
Sheet {
    id: sheet

    required property GameModel model

    component Page: GridButton {
        required property string page

        onClicked: sheet.pageWanted(page)
    }

    objectName: "menuSheet"
    title: qsTr("Menu")
    widest: 360

    ButtonGrid {
        mostColumns: 1

        Page { objectName: "openLevels"; visible: sheet.model !== null; page: "levels"; glyph: "games"; text: qsTr("Levels") }

        Page {
            objectName: "openSolutions"
            visible: sheet.model !== null
            enabled: sheet.model?.hasSolution ?? false
            page: "solutions"
            glyph: "route"
            text: qsTr("Solutions")
        }

        Page { objectName: "openCodes"; visible: sheet.model !== null; page: "codes"; glyph: "code"; text: qsTr("Share") }

        GridButton {
            objectName: "paste"
            glyph: "paste"
            text: qsTr("Paste a code")
            onClicked: sheet.pasteWanted()
        }

        Page { objectName: "openSettings"; page: "settings"; glyph: "sliders"; text: qsTr("Settings") }
        Page { objectName: "openRules"; page: "rules"; glyph: "rules"; text: qsTr("How to play") }

        GridButton {
            objectName: "quit"
            visible: sheet.model === null && !Platform.phone
            glyph: "quit"
            //: Closes the game.
            text: qsTr("Quit")
            onClicked: Qt.quit()
        }
    }
}
