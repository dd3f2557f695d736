import QtQuick
import QtQuick.Layouts
import ShuntingYard

// For a search that the player must wait for.
Card {
    id: card

    property alias text: activity.text
    property alias progress: bar.value

    signal polled
    signal cancelled

    objectName: "busy"
    onVisibleChanged: if (visible) Voice.read(activity)
    Component.onCompleted: Voice.read(activity)

    Words {
        id: activity
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
    }

    Progress {
        id: bar
        objectName: "progress"
        Layout.fillWidth: true
        onPolled: card.polled()
    }

    buttons: GridButton {
        objectName: "cancel"
        text: qsTr("Cancel")
        onClicked: card.cancelled()
    }
}
