import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The code of the job in the editor, and its solution in words.
Sheet {
    id: sheet

    required property GoodsEditor editor

    objectName: "shareSheet"
    title: qsTr("Share")
    onAccepted: close()

    CodeField {
        objectName: "jobCode"
        Layout.fillWidth: true
        readOnly: true
        // The unseen spaces let a long code wrap between tracks, and the reader passes over them.
        text: sheet.editor.code.replace(/\//g, "\u200B/")

        Accessible.name: qsTr("This puzzle's code")
    }

    ButtonGrid {
        CopyButton {
            objectName: "copyCode"
            label: qsTr("Copy the code")
            content: sheet.editor.code
        }

        CopyButton {
            objectName: "copySolution"
            visible: content !== ""
            label: qsTr("Copy the solution")
            content: sheet.editor.solution
        }
    }
}
