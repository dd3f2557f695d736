import QtQuick

// Says when background work has taken long enough for the player to notice.
Timer {
    property bool busy: false
    property bool overdue: false

    interval: 300
    running: busy && !overdue
    onBusyChanged: overdue = false
    onTriggered: overdue = true
}
