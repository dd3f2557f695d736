import QtQuick
import ShuntingYard

// One square: its floor, the trail across it, what stands on it, and its gaps.
Item {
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
    property alias turnTime: piece.turnTime
    readonly property real line: Math.max(2, Math.round(width / 7))
    readonly property real inset: Math.floor((width - line) / 2)

    signal pressed

    objectName: "square" + index
    height: width

    Accessible.role: Accessible.Button
    Accessible.name: title
    Accessible.description: description
    Accessible.onPressAction: if (enabled) square.pressed()

    Rectangle {
        anchors.fill: parent
        color: MazeColours.floor
        border.color: MazeColours.floorLine
    }

    Art {
        anchors.fill: parent
        folder: "maze"
        name: square.isStart ? "start" : ""
    }

    Rectangle {
        x: square.trail & 1 ? 0 : square.inset
        y: square.inset
        width: (square.trail & 2 ? square.width : square.inset + square.line) - x
        height: square.line
        visible: (square.trail & 3) !== 0
        color: MazeColours.trail
    }

    Rectangle {
        x: square.inset
        y: square.trail & 4 ? 0 : square.inset
        width: square.line
        height: (square.trail & 8 ? square.width : square.inset + square.line) - y
        visible: (square.trail & 12) !== 0
        color: MazeColours.trail
    }

    Piece {
        id: piece
        anchors.centerIn: parent
        width: square.width * (square.isStart ? 0.9 : 1)
        kind: square.kind
        own: square.own
    }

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

    FocusRing {
        radius: 6
        wanted: square.activeFocus
    }
}
