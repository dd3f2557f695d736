pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Rectangle {
    id: wall

    property color seam: Theme.seam
    readonly property real plankWidth: Math.round(56 * Theme.windowScale)

    color: Theme.plank

    Repeater {
        model: Math.ceil(wall.width / wall.plankWidth)

        Rectangle {
            required property int index

            x: index * wall.plankWidth
            width: 2
            height: wall.height
            color: wall.seam
        }
    }
}
