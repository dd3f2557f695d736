pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Rectangle {
    id: wall

    property color seam: Theme.seam

    color: Theme.plank

    Stripes {
        anchors.fill: parent
        color: wall.seam
        thickness: 2
        pitch: Math.round(56 * Theme.windowScale)
    }
}
