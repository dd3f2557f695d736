import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The code in play to copy, and a field for another.
Sheet {
    id: sheet

    property string label
    property string prompt
    property string code
    property alias longest: typed.maximumLength
    property alias numeric: typed.numeric
    // More buttons to stand beside Copy.
    property alias exports: copying.data
    //: Starts a game on this yard.
    property string action: qsTr("Play")

    // Each game opens the text here, and gives what is wrong with it, or nothing.
    function read(text: string): string {
        return "";
    }

    function play(text: string): void {
        finishUnless(sheet.read(text));
    }

    objectName: "codesSheet"
    title: qsTr("Codes")
    onAccepted: play(typed.text)

    Words {
        Layout.fillWidth: true
        text: sheet.label
        font.bold: true
    }

    CodeField {
        objectName: "currentCode"
        Layout.fillWidth: true
        readOnly: true
        numeric: typed.numeric
        // The unseen spaces let a long code wrap between numbers, and the reader passes over them.
        text: sheet.code.replace(/,/g, ",\u200B")

        Accessible.name: sheet.label
    }

    ButtonGrid {
        id: copying

        CopyButton {
            objectName: "copyCode"
            label: qsTr("Copy")
            content: sheet.code
        }
    }

    Rule {}

    Words {
        Layout.fillWidth: true
        text: sheet.prompt
        font.bold: true
    }

    CodeField {
        id: typed
        objectName: "typedCode"
        Layout.fillWidth: true
        onTextEdited: sheet.problem = ""

        Accessible.name: sheet.prompt
    }

    buttons: [
        GridButton {
            objectName: "paste"
            glyph: "paste"
            text: qsTr("Paste")
            onClicked: {
                const code = Platform.pasted();
                typed.text = code.trim();
                sheet.play(code);
            }
        },
        GridButton {
            objectName: "playCode"
            primary: true
            text: sheet.action
            onClicked: sheet.play(typed.text)
        }
    ]
}
