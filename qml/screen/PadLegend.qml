pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The gamepad's buttons that have no button on the screen.
Panel {
    width: row.width + Theme.margin
    height: row.height + Theme.gap

    Row {
        id: row
        anchors.centerIn: parent
        spacing: Theme.gap

        Repeater {
            //: What a gamepad's buttons do: pick a thing, confirm or start, and go back.
            model: [qsTr("Choose"), qsTr("Confirm"), qsTr("Back", "up one step")]

            Row {
                id: entry

                required property int index
                required property string modelData

                spacing: 4

                PadBadge {
                    anchors.verticalCenter: parent.verticalCenter
                    button: "AXB"[entry.index]
                }

                Words {
                    text: entry.modelData
                    font.pixelSize: Theme.smallText
                }
            }
        }
    }
}
