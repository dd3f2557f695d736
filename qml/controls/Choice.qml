pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A setting with a few named values.
ColumnLayout {
    id: choice

    property string title
    property list<string> values
    property list<string> labels
    property string current
    property alias mostColumns: grid.mostColumns

    signal chosen(string value)

    spacing: 4

    Words {
        Layout.fillWidth: true
        Layout.leftMargin: 4
        visible: text !== ""
        text: choice.title
        font.bold: true
    }

    ButtonGrid {
        id: grid

        Repeater {
            model: choice.values.length

            GridButton {
                required property int index

                objectName: choice.objectName + "-" + choice.values[index]
                text: choice.labels[index]
                chosen: choice.values[index] === choice.current
                onClicked: choice.chosen(choice.values[index])

                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: chosen
                Accessible.description: choice.title
                Accessible.onToggleAction: if (enabled) choice.chosen(choice.values[index])
            }
        }
    }
}
