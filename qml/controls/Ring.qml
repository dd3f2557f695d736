import QtQuick
import ShuntingYard

// Two lines, one light and one dark, so that it shows on any ground.
Rectangle {
    objectName: "focusRing"
    anchors.fill: parent
    radius: Theme.radius
    color: "transparent"
    border.color: Theme.focusRing
    border.width: 3

    Rectangle {
        anchors.fill: parent
        anchors.margins: 3
        radius: parent.radius - 3
        color: "transparent"
        border.color: Theme.paper
        border.width: 2
    }
}
