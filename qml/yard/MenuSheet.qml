import QtQuick
import ShuntingYard

GameMenu {
    id: sheet

    required property YardGame game
    readonly property bool inRun: game.mode === YardGame.Run

    model: game
    title: qsTr("Shunting Yard")
    GridButton {
        objectName: "openRun"
        glyph: "engine"
        chosen: sheet.inRun
        text: qsTr("Run")
        detail: sheet.game.run.level > 0 ? qsTr("Level %1").arg(sheet.game.run.level) : ""
        onClicked: {
            sheet.game.run.open();
            sheet.close();
        }
    }

    DailyButton {
        menu: sheet
        text: qsTr("Daily yard")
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
        chosen: sheet.game.mode === YardGame.Lesson
        text: qsTr("Lessons")
        onClicked: sheet.pageWanted("lessons")
    }

    GridButton {
        objectName: "openEditor"
        glyph: "pencil"
        chosen: sheet.game.mode === YardGame.Own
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
                sheet.game.run.startFrom(1);
                sheet.close();
            }
        }
    }

    GridButton {
        objectName: "endRun"
        glyph: "flag"
        text: qsTr("End run")
        enabled: sheet.inRun && !sheet.game.run.ended
        onClicked: {
            sheet.game.run.end();
            sheet.close();
        }
    }

    SolutionButton {
        menu: sheet
        enabled: !sheet.game.run.ended
    }
}
