pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Brick walls and a glass roof, which hides nothing. It is drawn with its door on the right.
Item {
    id: shed

    required property GoodsLane lane
    required property RailGeometry geometry
    readonly property rect span: geometry.span(lane.name, 0, lane.shed)
    readonly property real wall: Math.max(3, geometry.pitch / 13)

    objectName: "shed" + lane.name
    x: span.x + (span.width - width) / 2
    y: span.y + (span.height - height) / 2
    width: lane.shed * geometry.pitch
    height: geometry.wagonWidth + wall
    rotation: geometry.inward(lane.name) + 180
    visible: lane.inUse && lane.shed > 0

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(GoodsColours.glass, 0.2)
    }

    // Trusses stand between the bays, clear of the letters.
    Repeater {
        model: shed.lane.shed

        Rectangle {
            required property int index

            x: (index + 1) * shed.geometry.pitch - width
            width: shed.wall * (index === shed.lane.shed - 1 ? 1.4 : 0.6)
            height: shed.height
            color: Theme.paint
            border.color: Theme.brick
            border.width: index === shed.lane.shed - 1 ? shed.wall / 3 : 0
        }
    }

    component Wall: Rectangle {
        x: -shed.geometry.pitch * 0.42
        width: shed.width - x
        height: shed.wall * 1.3
        color: Theme.brick
        border.color: Qt.darker(Theme.brick, 1.5)
    }

    Wall { y: -height / 2 }
    Wall { y: shed.height - height / 2 }

    // The slated end, over the buffer stop.
    Wall {
        width: -x
        height: shed.height
        color: Theme.rail

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            height: parent.height / 2
            anchors.verticalCenterOffset: -height / 2
            color: Qt.alpha(Theme.paint, 0.22)
        }
    }
}
