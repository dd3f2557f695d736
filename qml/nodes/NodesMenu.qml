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
        mode: "set"
        glyph: "flag"
        //: The fixed levels, each with a proven par.
        text: qsTr("Puzzles")
        detail: "\u200E" + sheet.game.levelSet.countOf(1) + "/" + sheet.game.levelSet.count
    }

    SolutionButton {
        menu: sheet
        visible: sheet.game.hasSolution
    }

    ModeButton {
        puzzle: sheet.game
        menu: sheet
        mode: "levels"
        glyph: "lamp"
        text: qsTr("Free play")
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
        visible: sheet.game.number > 0 && !sheet.game.hasPosts
        onClicked: {
            sheet.game.dealAgain();
            sheet.close();
        }
    }
}
