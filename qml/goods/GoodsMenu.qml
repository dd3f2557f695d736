import QtQuick
import ShuntingYard

GameMenu {
    id: sheet

    required property GoodsGame game
    readonly property GoodsLibrary library: game.library
    property bool copied: false

    signal solutionWanted

    model: game
    title: qsTr("Goods yard")

    GridButton {
        objectName: "openInglenook"
        glyph: "wagon"
        chosen: !sheet.library.inOwnJob
        text: qsTr("Inglenook")
        onClicked: {
            sheet.library.openInglenook();
            sheet.close();
        }
    }

    GridButton {
        objectName: "openOwnJob"
        visible: sheet.library.hasOwnJob
        glyph: "engine"
        chosen: sheet.library.inOwnJob
        text: qsTr("Own job")
        onClicked: {
            sheet.library.openOwnJob();
            sheet.close();
        }
    }

    GridButton {
        objectName: "openEditor"
        glyph: "pencil"
        text: qsTr("Editor")
        onClicked: sheet.pageWanted("editor")
    }

    GridButton {
        objectName: "showSolution"
        glyph: "route"
        text: qsTr("Solution")
        detail: sheet.game.solutionCosts ? qsTr("One star at most") : ""
        enabled: sheet.game.hasSolution
        onClicked: {
            sheet.solutionWanted();
            sheet.close();
        }
    }

    GridButton {
        objectName: "copySolution"
        glyph: sheet.copied ? "check" : "copy"
        text: sheet.copied ? qsTr("Copied") : qsTr("Copy the solution")
        detail: sheet.game.solutionCosts ? qsTr("One star at most") : ""
        enabled: sheet.game.hasSolution
        onClicked: {
            Platform.copy(sheet.game.takeSolution());
            sheet.copied = true;
            Voice.say(text);
        }
    }
}
