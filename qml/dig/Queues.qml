pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The blocks that wait above each column in a chute, the next to fall lowest.
Item {
    id: queues

    required property DigShow show
    readonly property int side: Math.max(1, show.side)
    readonly property real pitch: width / side
    readonly property real rowHeight: Math.floor((height - 4) / Math.max(1, show.queueDepth))

    objectName: "board"

    Repeater {
        model: queues.visible ? queues.side : 0

        Rectangle {
            required property int index

            x: Math.round((index + 0.08) * queues.pitch)
            width: Math.round(queues.pitch * 0.84)
            height: queues.height + 1
            radius: 3
            color: DigColours.pit
            border.color: Theme.sleeper
            border.width: 2
        }
    }

    Repeater {
        model: queues.show.queues

        Rectangle {
            id: block

            required property int index
            required property int kind

            objectName: "queued" + index
            x: Math.round((index % queues.side + 0.08) * queues.pitch) + 4
            y: queues.height - (Math.floor(index / queues.side) + 1) * queues.rowHeight
            width: Math.round(queues.pitch * 0.84) - 8
            height: queues.rowHeight - 2
            radius: height / 4
            color: DigColours.blocks[kind - 1]

            Art {
                anchors.centerIn: parent
                width: height
                height: block.height
                folder: "dig"
                name: "block-" + block.kind
            }
        }
    }
}
