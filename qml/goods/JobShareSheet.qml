import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The code of the job in the editor, and its solution in words.
Sheet {
    id: sheet

    required property GoodsGame game
    readonly property GoodsEditor editor: game.editor

    objectName: "shareSheet"
    title: qsTr("Share")
    onAccepted: close()

    CodeField {
        objectName: "jobCode"
        Layout.fillWidth: true
        readOnly: true
        text: sheet.editor.shareCode

        Accessible.name: qsTr("This puzzle's code")
    }

    ButtonGrid {
        CopyButton {
            objectName: "copyCode"
            label: qsTr("Copy the code")
            content: sheet.editor.shareCode
        }

        CopyButton {
            objectName: "copyWritten"
            shares: false
            //: The job's code in the form that a person can read and type.
            label: qsTr("Copy it written out")
            content: sheet.editor.code
        }

        CopyButton {
            objectName: "copySolution"
            visible: content !== ""
            shares: false
            label: qsTr("Copy the solution")
            detail: qsTr("This play then earns one star.")
            content: sheet.editor.solution
            onClicked: sheet.game.markDraftHelped()
        }

        GridButton {
            objectName: "openCards"
            glyph: "file"
            text: qsTr("Job cards")
            onClicked: sheet.pageWanted("cards")
        }
    }
}
