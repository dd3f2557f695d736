import QtQuick
import ShuntingYard

GameMenu {
    id: sheet

    required property NodesModel game

    model: game
    title: qsTr("Nodes")

    ModeButton {
        puzzle: sheet.game
        menu: sheet
        mode: "levels"
        glyph: "lamp"
        text: qsTr("Levels")
        detail: qsTr("Up to 7 nodes and 15 lamps")
    }

    ModeButton {
        puzzle: sheet.game
        menu: sheet
        mode: "classic"
        glyph: "loop"
        text: qsTr("Classic")
        detail: qsTr("Always 4 nodes and 5 lamps")
    }

    GridButton {
        objectName: "dealAgain"
        glyph: "shuffle"
        text: qsTr("New board")
        enabled: sheet.game.number > 0
        onClicked: {
            sheet.game.dealAgain();
            sheet.close();
        }
    }
}
