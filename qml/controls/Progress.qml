import QtQuick
import QtQuick.Templates as T
import ShuntingYard

// A bar for background work. While it shows, it asks from time to time how far the work is.
T.ProgressBar {
    id: bar

    property bool polls: true

    signal polled

    implicitWidth: 120
    implicitHeight: 8

    background: Rectangle {
        radius: height / 2
        color: Theme.edge

        Rectangle {
            anchors.left: parent.left
            width: Math.max(height, parent.width * bar.position)
            height: parent.height
            radius: parent.radius
            color: Theme.accent
        }
    }

    Timer {
        interval: 100
        repeat: true
        triggeredOnStart: true
        running: bar.visible && bar.polls
        onTriggered: bar.polled()
    }
}
