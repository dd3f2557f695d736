import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Shown only once a search has taken long enough to notice.
Card {
    id: card

    required property YardGame game
    readonly property bool preparing: game.yard.phase === YardModel.Dealing
    readonly property bool busy: preparing || game.hints.thinking
    property bool overdue: false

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
        text: qsTr("Looking for the shortest way…")
    }

    Progress {
        objectName: "progress"
        Layout.fillWidth: true
        onPolled: value = card.preparing ? card.game.yard.progress() : card.game.hints.progress()
    }

    buttons: GridButton {
        objectName: "cancel"
        text: qsTr("Cancel")
        onClicked: card.preparing ? card.game.yard.cancel() : card.game.hints.dismiss()
    }
}
