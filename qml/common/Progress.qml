import QtQuick
import ShuntingYard

// A bar for background work. While it shows, it asks from time to time how far the work is.
Rectangle {
    id: bar

    property real value: 0

    signal polled

    implicitWidth: 120
    implicitHeight: 8
    radius: height / 2
    color: Theme.edge

    Accessible.role: Accessible.ProgressBar

    Rectangle {
        anchors.left: parent.left
        width: Math.max(height, parent.width * Math.min(1, bar.value))
        height: parent.height
        radius: parent.radius
        color: Theme.accent
    }

    Timer {
        interval: 100
        repeat: true
        triggeredOnStart: true
        running: bar.visible
        onTriggered: bar.polled()
    }
}
