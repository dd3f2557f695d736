pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A hint: from the edge of a ringed block to the middle of the square that it should go to.
Span {
    id: arrow

    property real pitch: 0

    component Stroke: Rectangle {
        anchors.verticalCenter: parent?.verticalCenter
        height: parent?.height ?? 0
        radius: height / 2
        antialiasing: true
    }

    component Shape: Item {
        id: shape

        property color color
        property real cell: 0

        anchors.verticalCenter: parent?.verticalCenter
        width: parent?.width ?? 0

        Rectangle {
            x: -width / 2
            y: (shape.height - width) / 2
            width: shape.cell * 0.86 + shape.height
            height: width
            radius: width / 2
            color: "transparent"
            border.color: shape.color
            border.width: shape.height
        }

        Stroke {
            x: shape.cell * 0.43
            width: shape.width - x + height / 2
            color: shape.color
        }

        Repeater {
            model: 2

            Item {
                required property int index

                x: shape.width
                height: shape.height
                rotation: index > 0 ? 42 : -42

                Stroke {
                    x: height / 2 - width
                    width: shape.cell * 0.28 + height
                    color: shape.color
                }
            }
        }
    }

    Shape {
        height: arrow.pitch * 0.16
        cell: arrow.pitch
        color: Theme.iron
    }

    Shape {
        height: arrow.pitch * 0.08
        cell: arrow.pitch
        color: Theme.paint
    }
}
