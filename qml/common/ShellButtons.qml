import QtQuick
import ShuntingYard

// The buttons at the foot of every game's menu.
ButtonGrid {
    id: grid

    signal pageWanted(string name)

    mostColumns: 2

    GridButton {
        objectName: "openCodes"
        glyph: "code"
        text: qsTr("Codes")
        onClicked: grid.pageWanted("codes")
    }

    GridButton {
        objectName: "openSettings"
        glyph: "sliders"
        text: qsTr("Settings")
        onClicked: grid.pageWanted("settings")
    }

    GridButton {
        objectName: "openGames"
        glyph: "games"
        text: qsTr("Games")
        onClicked: grid.pageWanted("games")
    }

    GridButton {
        objectName: "openStation"
        glyph: "station"
        text: Catalogue.titleOf("station")
        onClicked: grid.pageWanted("station")
    }
}
