import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property MazeGame game
    readonly property string name: game.shelf.tidied(field.displayText)
    readonly property bool taken: game.shelf.has(name)

    function save(): void {
        problem = game.editor.saveAs(name);
        if (problem === "") {
            close();
        }
    }

    objectName: "saveSheet"
    title: qsTr("Save")
    onOpened: field.forceActiveFocus()
    onAccepted: save()

    Paragraph {
        id: label
        text: qsTr("The board's name")
        font.bold: true
    }

    CodeField {
        id: field
        objectName: "boardName"
        Layout.fillWidth: true
        text: sheet.game.editor.name
        font.family: Theme.sans
        horizontalAlignment: Theme.mirrored ? TextInput.AlignRight : TextInput.AlignLeft
        inputMethodHints: Qt.ImhNone
        onTextEdited: sheet.problem = ""

        Accessible.name: label.text
    }

    buttons: [
        // Only the board that is open can be deleted, so the editor still has it.
        GridButton {
            objectName: "deleteBoard"
            visible: sheet.taken && sheet.name === sheet.game.editor.name
            glyph: "bin"
            text: qsTr("Delete")
            onClicked: {
                sheet.game.shelf.remove(sheet.name);
                sheet.close();
            }
        },
        GridButton {
            objectName: "saveBoard"
            primary: true
            text: sheet.taken ? qsTr("Replace") : qsTr("Save")
            onClicked: sheet.save()
        }
    ]
}
