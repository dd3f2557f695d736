import QtQuick
import ShuntingYard

// Every game's menu: the level map, then the game's own buttons, over those that lead out of it.
Sheet {
    id: sheet

    required property GameModel model
    default property alias choices: own.data

    component Page: GridButton {
        required property Sheet menu
        required property string page

        onClicked: menu.pageWanted(page)
    }

    objectName: "menuSheet"
    widest: 560

    body: [
        ButtonGrid {
            id: own
            mostColumns: 2

            Page {
                objectName: "openLevels"
                menu: sheet
                page: "levels"
                glyph: "map"
                text: qsTr("Level map")
                detail: qsTr("%n star(s)", "", sheet.model.mapStars)
            }
        },
        Rule {},
        ButtonGrid {
            mostColumns: 2

            Page { objectName: "openCodes"; menu: sheet; page: "codes"; glyph: "code"; text: qsTr("Codes") }
            Page { objectName: "openSettings"; menu: sheet; page: "settings"; glyph: "sliders"; text: qsTr("Settings") }
            Page { objectName: "openGames"; menu: sheet; page: "games"; glyph: "games"; text: qsTr("Games") }
            Page { objectName: "openStation"; menu: sheet; page: "station"; glyph: "station"; text: qsTr("Station") }

            GridButton {
                objectName: "quit"
                visible: !Platform.phone
                glyph: "quit"
                //: Closes the game.
                text: qsTr("Quit")
                onClicked: Qt.quit()
            }
        }
    ]
}
