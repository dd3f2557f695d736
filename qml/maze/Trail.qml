import QtQuick
import ShuntingYard

// The trolley's trail across one square.
Item {
    id: trail

    // A bit for each side that it reaches: left, right, up and down.
    required property int ways
    readonly property real line: Math.max(2, Math.round(width / 7))
    readonly property real inset: Math.floor((width - line) / 2)

    Rectangle {
        x: trail.ways & 1 ? 0 : trail.inset
        y: trail.inset
        width: (trail.ways & 2 ? trail.width : trail.inset + trail.line) - x
        height: trail.line
        visible: (trail.ways & 3) !== 0
        color: MazeColours.trail
    }

    Rectangle {
        x: trail.inset
        y: trail.ways & 4 ? 0 : trail.inset
        width: trail.line
        height: (trail.ways & 8 ? trail.width : trail.inset + trail.line) - y
        visible: (trail.ways & 12) !== 0
        color: MazeColours.trail
    }
}
