import QtQuick
import ShuntingYard

Rectangle {
    color: Theme.paper
    radius: Theme.radius
    border.color: Theme.edge

    Rectangle {
        z: -1
        anchors.fill: parent
        anchors.margins: -1
        anchors.topMargin: 2
        anchors.bottomMargin: -4
        radius: parent.radius + 1
        color: Theme.shadow
    }
}
