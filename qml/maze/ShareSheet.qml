import QtQuick
import ShuntingYard

// The board in sight goes out, and another comes in, by clipboard or file.
CodesSheet {
    id: sheet

    required property MazeGame game

    signal saved(string name)

    function save(file: url): void {
        finishUnless(game.saveFile(file));
        if (problem === "") {
            saved(Platform.nameOf(file));
        }
    }

    model: game
    prompt: qsTr("A code or a list of numbers")
    action: game.editing ? qsTr("Open") : qsTr("Play")

    exports: CopyButton {
        objectName: "copyList"
        shares: false
        label: qsTr("Copy as a list")
        content: sheet.game.list
    }

    Rule {}

    ButtonGrid {
        GridButton {
            objectName: "saveFile"
            glyph: "save"
            text: qsTr("Save a file")
            onClicked: files.browse(true)
        }

        GridButton {
            objectName: "openFile"
            glyph: "folder"
            text: qsTr("Open a file")
            onClicked: files.browse(false)
        }
    }

    FileChooser {
        id: files
        sheet: sheet
        suggestedName: ((sheet.game.editing ? sheet.game.editor.title : sheet.game.maze.title).replace(/[\\/:*?"<>|]/g, " ").trim() || "arrow-maze") + ".txt"
        onChosen: (url, saving) => saving ? sheet.save(url) : sheet.finishUnless(sheet.game.openFile(url))
    }
}
