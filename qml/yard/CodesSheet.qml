import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property YardGame game

    function play(code: string): void {
        problem = game.library.playCode(code);
        if (problem === "") {
            finished();
        }
    }

    objectName: "codesSheet"
    title: qsTr("Codes")
    onAccepted: play(typed.text)

    Words {
        Layout.fillWidth: true
        text: qsTr("This yard's code")
        font.bold: true
    }

    CodeField {
        objectName: "currentCode"
        Layout.fillWidth: true
        readOnly: true
        // The unseen spaces let a long code wrap between numbers, and the reader passes over them.
        text: sheet.game.yard.code.replace(/,/g, ",\u200B")

        Accessible.name: qsTr("This yard's code")
    }

    ButtonGrid {
        CopyButton {
            objectName: "copyCode"
            label: qsTr("Copy")
            content: sheet.game.yard.code
        }
    }

    Rule {}

    Words {
        Layout.fillWidth: true
        text: qsTr("A code to play")
        font.bold: true
    }

    CodeField {
        id: typed
        objectName: "typedCode"
        Layout.fillWidth: true
        // Far more than any code needs.
        maximumLength: 400
        onTextEdited: sheet.problem = ""

        Accessible.name: qsTr("A code to play")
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
            //: Starts a game on this yard.
            text: qsTr("Play")
            onClicked: sheet.play(typed.text)
        }
    ]
}
