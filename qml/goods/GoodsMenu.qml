import QtQuick
import ShuntingYard

GameMenu {
    id: sheet

    required property GoodsGame game
    property bool copied: false

    signal solutionWanted

    model: game
    title: qsTr("Goods yard")
    onAboutToShow: game.daily.changed()

    GridButton {
        objectName: "openLine"
        glyph: "engine"
        chosen: sheet.game.yard.stop > 0
        text: qsTr("Branch Line")
        detail: sheet.game.line.titleOf(sheet.game.line.stop)
        onClicked: {
            sheet.game.line.resume();
            sheet.close();
        }
    }

    GridButton {
        objectName: "openDaily"
        glyph: "sun"
        chosen: sheet.game.daily.inPlay
        text: qsTr("Daily goods job")
        detail: sheet.game.daily.standing
        onClicked: {
            sheet.game.daily.openToday();
            sheet.close();
        }
    }

    GridButton {
        objectName: "openCalendar"
        glyph: "calendar"
        text: qsTr("Calendar")
        onClicked: sheet.pageWanted("calendar")
    }

    GridButton {
        objectName: "openJobs"
        glyph: "wagon"
        chosen: sheet.game.yard.stop === 0 && !sheet.game.daily.inPlay
        text: qsTr("Inglenook")
        detail: qsTr("And your own jobs")
        onClicked: sheet.pageWanted("jobs")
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
