import QtQuick
import ShuntingYard

Sheet {
    id: sheet

    required property YardGame game
    readonly property YardModel yard: game.yard
    readonly property bool inRun: yard.mode === YardModel.Run

    signal solutionWanted

    objectName: "menuSheet"
    title: qsTr("Shunting Yard")
    widest: 560
    onAboutToShow: game.records.refresh()

    ButtonGrid {
        mostColumns: 2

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
            glyph: "calendar"
            chosen: sheet.yard.mode === YardModel.Daily
            text: qsTr("Daily yard")
            detail: sheet.game.records.todaysStanding
            onClicked: {
                sheet.game.library.openDaily();
                sheet.close();
            }
        }

        GridButton {
            objectName: "openLevels"
            glyph: "map"
            chosen: sheet.yard.mode === YardModel.Practice
            text: qsTr("Level map")
            detail: qsTr("%n star(s)", "", sheet.game.records.stars)
            onClicked: sheet.pageWanted("levels")
        }

        GridButton {
            objectName: "openEditor"
            glyph: "pencil"
            chosen: sheet.yard.mode === YardModel.Own
            text: qsTr("Own yard")
            onClicked: sheet.pageWanted("editor")
        }
    }

    Rule {}

    ButtonGrid {
        mostColumns: 2

        GridButton {
            objectName: "newRun"
            glyph: "plus"
            text: qsTr("New run")
            onClicked: {
                sheet.game.library.newRun();
                sheet.close();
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
    }

    ButtonGrid {
        mostColumns: 2

        GridButton {
            objectName: "showSolution"
            glyph: "route"
            text: sheet.yard.proven ? qsTr("Show the shortest solution") : qsTr("Show the best solution found")
            detail: sheet.yard.phase === YardModel.Playing ? qsTr("Counts as help") : ""
            enabled: sheet.yard.phase !== YardModel.Ended
            onClicked: {
                sheet.solutionWanted();
                sheet.close();
            }
        }
    }

    Rule {}

    ShellButtons {
        onPageWanted: name => sheet.pageWanted(name)
    }
}
