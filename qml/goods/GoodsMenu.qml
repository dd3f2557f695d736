import QtQuick
import ShuntingYard

GameMenu {
    id: sheet

    required property GoodsGame game
    property bool copied: false

    model: game
    title: qsTr("Goods yard")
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

    DailyButton {
        menu: sheet
        text: qsTr("Daily goods job")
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

    SolutionButton { menu: sheet }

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
