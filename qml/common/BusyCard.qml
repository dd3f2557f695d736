import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Shown only once a search has taken long enough to notice.
Card {
    id: card

    property bool busy: false
    property alias text: activity.text
    property alias progress: bar.value
    property bool overdue: false

    signal polled
    signal cancelled

    objectName: "busy"
    visible: busy && overdue
    onVisibleChanged: if (visible) Voice.read(activity)
    onBusyChanged: overdue = false

    Timer {
        interval: 300
        running: card.busy && !card.overdue
        onTriggered: card.overdue = true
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
