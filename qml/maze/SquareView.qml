pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// One square: its floor, the trail across it, what stands on it, and its gaps.
Rectangle {
    id: square

    required property int index
    required property int kind
    required property bool own
    required property int trail
    required property string leftGate
    required property string rightGate
    required property string title
    required property string description
    property bool isStart: false
    property int turnTime: 0
    signal pressed

    objectName: "square" + index
    height: width
    color: MazeColours.floor
    border.color: MazeColours.floorLine

    Accessible.role: Accessible.Button
    Accessible.name: title
    Accessible.description: description
    Accessible.onPressAction: if (enabled) square.pressed()

    OnDemand {
        wanted: square.isStart

        Art {
            anchors.fill: parent
            folder: "maze"
            name: "start"
        }
    }

    OnDemand {
        wanted: square.trail !== 0

        Trail {
            anchors.fill: parent
            z: 0.1
            ways: square.trail
        }
    }

    OnDemand {
        wanted: square.kind !== 0

        Piece {
            anchors.centerIn: parent
            z: 0.2
            width: square.width * (square.isStart ? 0.9 : 1)
            kind: square.kind
            own: square.own
            turnTime: square.turnTime
        }
    }

    OnDemand {
        wanted: square.leftGate + square.rightGate !== ""

        Item {
            Gate {
                x: -width
                letter: square.leftGate
                pitch: square.width
            }

            Gate {
                x: square.width
                letter: square.rightGate
                pitch: square.width
            }
        }
    }

    FocusRing {
        radius: 6
        focused: square.activeFocus
    }
}
