pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The blocks that wait above each column in a chute, the next to fall lowest.
Item {
    id: queues

    required property DigShow show
    readonly property int side: Math.max(1, show.side)
    readonly property real pitch: width / side

    objectName: "board"

    LateRepeater {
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

    QueueField {
        anchors.fill: parent
        anchors.topMargin: 4
        blocks: queues.show.queues
        side: queues.side
        colours: DigColours.blocks
    }
}
