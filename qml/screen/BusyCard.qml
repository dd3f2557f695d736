import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Shown only once a search has taken long enough to notice.
Card {
    id: card

    property alias busy: patience.busy
    property alias text: activity.text
    property alias progress: bar.value

    signal polled
    signal cancelled

    objectName: "busy"
    visible: patience.overdue
    onVisibleChanged: if (visible) Voice.read(activity)

    Patience {
        id: patience
    }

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
