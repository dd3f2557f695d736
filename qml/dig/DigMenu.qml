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
        mode: "digs"
        glyph: "spade"
        text: qsTr("Digs")
    }

    ModeButton {
        puzzle: sheet.game
        menu: sheet
        mode: "endless"
        glyph: "endless"
        text: qsTr("Endless")
        detail: qsTr("Best score: %1").arg(sheet.game.records.bestScore)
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
        visible: sheet.game.mode === "endless"
        onClicked: {
            sheet.game.dealEndless();
            sheet.close();
        }
    }
}
