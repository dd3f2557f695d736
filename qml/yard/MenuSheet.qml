import QtQuick
import ShuntingYard

GameMenu {
    id: sheet

    required property YardGame game
    readonly property YardModel yard: game.yard
    readonly property bool inRun: yard.mode === YardModel.Run

    signal solutionWanted

    model: game
    title: qsTr("Shunting Yard")
    onAboutToShow: game.records.refresh()

    GridButton {
        objectName: "openRun"
        glyph: "engine"
        chosen: sheet.inRun
        text: qsTr("Run")
        detail: sheet.game.library.runLevel > 0 ? qsTr("Level %1").arg(sheet.game.library.runLevel) : ""
        onClicked: {
            sheet.game.library.openRun();
            sheet.close();
        }
    }

    GridButton {
        objectName: "openDaily"
        glyph: "sun"
        chosen: sheet.yard.mode === YardModel.Daily
        text: qsTr("Daily yard")
        detail: sheet.game.records.todaysStanding
        onClicked: {
            sheet.game.library.openDaily();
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
        objectName: "openLessons"
        glyph: "lesson"
        chosen: sheet.yard.mode === YardModel.Lesson
        text: qsTr("Lessons")
        onClicked: sheet.pageWanted("lessons")
    }

    GridButton {
        objectName: "openEditor"
        glyph: "pencil"
        chosen: sheet.yard.mode === YardModel.Own
        text: qsTr("Own yard")
        onClicked: sheet.pageWanted("editor")
    }

    GridButton {
        objectName: "newRun"
        glyph: "plus"
        text: qsTr("New run")
        onClicked: {
            if (sheet.game.records.highestLevel > 1) {
                sheet.pageWanted("start");
            } else {
                sheet.game.library.newRun();
                sheet.close();
            }
        }
    }

    GridButton {
        objectName: "endRun"
        glyph: "flag"
        text: qsTr("End run")
        enabled: sheet.inRun && sheet.yard.phase !== YardModel.Ended
        onClicked: {
            sheet.yard.endRun();
            sheet.close();
        }
    }

    GridButton {
        objectName: "showSolution"
        glyph: "route"
        text: qsTr("Solution")
        detail: sheet.yard.phase === YardModel.Playing && sheet.yard.proven ? qsTr("One star at most") : ""
        enabled: sheet.yard.phase !== YardModel.Ended
        onClicked: {
            sheet.solutionWanted();
            sheet.close();
        }
    }
}
