pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Sheet {
    id: sheet

    required property MazeGame game
    readonly property MazeEditor editor: game.editor

    objectName: "sizeSheet"
    title: qsTr("Size and arrows")
    onAccepted: close()

    Stepper {
        objectName: "columns"
        title: qsTr("Width")
        value: sheet.editor.columns
        most: sheet.editor.maxSide
        onStepped: columns => sheet.editor.resize(columns, sheet.editor.rows)
    }

    Stepper {
        objectName: "rows"
        title: qsTr("Height")
        value: sheet.editor.rows
        most: sheet.editor.maxSide
        onStepped: rows => sheet.editor.resize(sheet.editor.columns, rows)
    }

    Topic { text: qsTr("Loose arrows") }

    Repeater {
        model: 4

        Stepper {
            id: stepper

            required property int index

            objectName: "loose" + (index + 1)
            title: sheet.game.kindNames[index + 1]
            value: sheet.editor.loose[index]
            least: 0
            most: value + sheet.editor.maxLoose - sheet.editor.looseCount
            onStepped: count => sheet.editor.setLoose(stepper.index + 1, count)
        }
    }

    Paragraph {
        text: sheet.editor.checking ? qsTr("Looking for the fewest arrows…") : sheet.editor.verdict
        color: Theme.muted
    }
}
