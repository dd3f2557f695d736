import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Asks for the name under which to keep something of the player's own.
Sheet {
    id: sheet

    required property Shelf shelf
    property alias prompt: label.text
    // The name that it has now, if any.
    property string current
    readonly property string name: shelf.tidied(field.displayText)
    readonly property bool taken: shelf.codeOf(name) !== ""
    // Only what is open can be deleted, so the editor still has it.
    readonly property bool deletable: taken && name === current

    function closeUnless(fault: string): void {
        problem = fault;
        if (fault === "") {
            close();
        }
    }

    objectName: "saveSheet"
    title: qsTr("Save")
    onOpened: field.forceActiveFocus()

    Paragraph {
        id: label
        font.bold: true
    }

    CodeField {
        id: field
        objectName: "boardName"
        Layout.fillWidth: true
        text: sheet.current
        font.family: Theme.sans
        horizontalAlignment: Theme.mirrored ? TextInput.AlignRight : TextInput.AlignLeft
        inputMethodHints: Qt.ImhNone
        onTextEdited: sheet.problem = ""

        Accessible.name: label.text
    }

    buttons: [
        GridButton {
            objectName: "deleteBoard"
            visible: sheet.deletable
            glyph: "bin"
            text: qsTr("Delete")
            onClicked: {
                sheet.shelf.remove(sheet.name);
                sheet.close();
            }
        },
        GridButton {
            objectName: "saveBoard"
            primary: true
            text: sheet.taken ? qsTr("Replace") : qsTr("Save")
            onClicked: sheet.accepted()
        }
    ]
}
