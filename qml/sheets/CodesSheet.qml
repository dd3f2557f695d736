import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The code in play to copy, and a field for another, of any game.
Sheet {
    id: sheet

    required property GameHost games
    required property GameModel model
    property string prompt: qsTr("A code to play")
    // More buttons to stand beside Copy.
    property alias exports: copying.data
    //: Starts a game on a code.
    property string action: qsTr("Play")

    objectName: "codesSheet"
    title: qsTr("Share")
    onAccepted: finishUnless(games.paste(typed.text))

    Paragraph {
        id: label
        text: qsTr("This puzzle's code")
        font.bold: true
    }

    CodeField {
        objectName: "currentCode"
        Layout.fillWidth: true
        readOnly: true
        // The unseen spaces let a long code wrap between its parts, and the reader passes over them.
        text: sheet.model.code.replace(/[,/]/g, "$&\u200B")

        Accessible.name: label.text
    }

    ButtonGrid {
        id: copying

        CopyButton {
            objectName: "copyCode"
            label: qsTr("Copy")
            content: sheet.model.code
        }

        CopyButton {
            objectName: "copyBest"
            visible: content !== ""
            label: qsTr("Copy with your best solution")
            content: sheet.model.bestCode
        }
    }

    Rule {}

    Paragraph {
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

    buttons: GridButton {
        objectName: "playCode"
        primary: true
        text: sheet.action
        onClicked: sheet.accepted()
    }
}
