import QtQuick
import ShuntingYard

GameMenu {
    id: sheet

    required property DigModel game

    model: game
    title: qsTr("Dig Site")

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
        mode: "digs"
        glyph: "spade"
        text: qsTr("Lucky digs")
        detail: qsTr("New blocks fall by chance")
    }

    ModeButton {
        puzzle: sheet.game
        menu: sheet
        mode: "endless"
        glyph: "endless"
        text: qsTr("Endless")
        detail: qsTr("Best score: %1").arg(sheet.game.records.bestScore)
    }

    ModeButton {
        puzzle: sheet.game
        menu: sheet
        mode: "overtime"
        glyph: "hourglass"
        //: An endless game in which slides run out, and large sets earn more.
        text: qsTr("Overtime")
        detail: qsTr("Best score: %1").arg(sheet.game.records.bestOvertime)
    }

    GridButton {
        objectName: "openShelf"
        glyph: "shelf"
        text: qsTr("Shelf")
        detail: sheet.game.records.kindsFound + "/" + sheet.game.records.relicKinds
        onClicked: sheet.pageWanted("shelf")
    }

    GridButton {
        objectName: "dealAgain"
        glyph: "shuffle"
        text: qsTr("New board")
        visible: sheet.game.mode === "endless" || sheet.game.mode === "overtime"
        onClicked: {
            sheet.game.mode === "endless" ? sheet.game.dealEndless() : sheet.game.dealOvertime();
            sheet.close();
        }
    }
}
