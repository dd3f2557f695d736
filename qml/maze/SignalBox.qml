pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The signal box's planked wall, and its levers where there is room for them.
Rectangle {
    id: room

    property rect leverPlace
    readonly property real plankWidth: Math.round(56 * Theme.windowScale)

    color: Theme.plank

    Repeater {
        model: Math.ceil(room.width / room.plankWidth)

        Rectangle {
            required property int index

            x: index * room.plankWidth
            width: 2
            height: room.height
            color: Theme.seam
        }
    }

    Art {
        x: room.leverPlace.x
        y: room.height - height
        width: room.leverPlace.width
        height: width * 0.4
        visible: height < room.leverPlace.height
        folder: "maze"
        name: "levers"
    }
}
