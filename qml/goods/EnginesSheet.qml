pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The engine to drive in both yards.
Sheet {
    id: sheet

    required property BranchLine line
    required property GameSettings settings

    objectName: "enginesSheet"
    title: qsTr("Engines")
    widest: 600

    ButtonGrid {
        mostColumns: 3

        Repeater {
            model: sheet.line.stops + 1

            GridButton {
                id: button

                required property int index

                objectName: "engine" + index
                implicitWidth: 140 * Theme.textScale
                topPadding: picture.height + 2 * Theme.gap
                enabled: index === 0 || sheet.line.isFinished(index)
                chosen: sheet.settings.engine === index
                text: sheet.line.engineOf(index)
                detail: sheet.line.titleOf(index)
                onClicked: sheet.settings.engine = index

                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: chosen

                Toy {
                    id: picture
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Theme.gap + 2
                    width: 98
                    height: 64
                    name: "engine"
                    variant: button.index
                    heading: 168
                }
            }
        }
    }
}
