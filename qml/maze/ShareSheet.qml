import QtQuick
import QtQuick.Dialogs
import ShuntingYard

// The board in sight goes out, and another comes in, by clipboard or file.
CodesSheet {
    id: sheet

    required property MazeGame game
    property url chosenFile
    readonly property string question: qsTr("A file of that name exists already")

    function read(text: string): string {
        return game.openText(text);
    }

    function browse(mode: int): void {
        files.fileMode = mode;
        files.open();
    }

    // It asks here before it writes over a file, since not every file dialog does.
    function useFile(url: url, saving: bool): void {
        chosenFile = url;
        finishUnless(!saving ? game.openFile(url) : game.isTaken(url) ? question : game.saveFile(url));
    }

    label: qsTr("This board's code")
    prompt: qsTr("A code or a list of numbers")
    code: game.code
    action: game.editing ? qsTr("Open") : qsTr("Play")
    numeric: false

    exports: CopyButton {
        objectName: "copyList"
        label: qsTr("Copy as a list")
        content: sheet.game.list
    }

    buttons: GridButton {
        objectName: "replaceFile"
        visible: sheet.problem === sheet.question
        glyph: "save"
        text: qsTr("Replace")
        onClicked: sheet.finishUnless(sheet.game.saveFile(sheet.chosenFile))
    }

    Rule {}

    ButtonGrid {
        GridButton {
            objectName: "saveFile"
            glyph: "save"
            text: qsTr("Save a file")
            onClicked: sheet.browse(FileDialog.SaveFile)
        }

        GridButton {
            objectName: "openFile"
            glyph: "folder"
            text: qsTr("Open a file")
            onClicked: sheet.browse(FileDialog.OpenFile)
        }
    }

    FileDialog {
        id: files

        readonly property bool saving: fileMode === FileDialog.SaveFile

        title: saving ? qsTr("Save a file") : qsTr("Open a file")
        acceptLabel: saving ? qsTr("Save") : qsTr("Open")
        rejectLabel: qsTr("Cancel")
        defaultSuffix: saving ? "txt" : ""
        // Qt 6.4 has this property, but leaves it out of its type files.
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        onAccepted: sheet.useFile(selectedFile, saving)
    }
}
