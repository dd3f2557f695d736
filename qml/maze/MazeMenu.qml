import QtQuick
import ShuntingYard

GameMenu {
    id: sheet

    required property MazeGame game

    model: game
    title: qsTr("Arrow Maze")

    GridButton {
        objectName: "openBoards"
        glyph: "games"
        text: qsTr("More boards")
        onClicked: sheet.pageWanted("older")
    }

    SolutionButton {
        function show(): void {
            sheet.game.maze.laySolution();
            sheet.game.proceed();
        }

        menu: sheet
        visible: !sheet.game.editing && sheet.game.hasSolution
    }

    GridButton {
        objectName: "openEditor"
        glyph: "pencil"
        text: qsTr("Editor")
        visible: !sheet.game.editing
        onClicked: {
            sheet.game.editing = true;
            sheet.close();
        }
    }

    GridButton {
        objectName: "leaveEditor"
        glyph: "play"
        text: qsTr("Play on")
        visible: sheet.game.editing
        detail: sheet.game.maze.title
        onClicked: {
            sheet.game.editing = false;
            sheet.close();
        }
    }

    GridButton {
        objectName: "editCurrent"
        glyph: "copy"
        text: qsTr("Edit a copy")
        visible: !sheet.game.editing
        onClicked: {
            sheet.game.editCurrent();
            sheet.close();
        }
    }

    GridButton {
        objectName: "newBoard"
        glyph: "plus"
        text: qsTr("New board")
        visible: sheet.game.editing
        onClicked: {
            sheet.game.editor.startAfresh();
            sheet.close();
        }
    }
}
