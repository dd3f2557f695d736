import QtQuick
import ShuntingYard

// The bays of a GoodsMark: where the cut would go, or the place that forbids it.
Patch {
    id: patch

    required property GoodsMark mark
    required property RailGeometry geometry
    required property color tint
    // It only frames the bays, and does not fill them.
    property bool framing: mark.refused || mark.wagons === 0
    readonly property real line: Math.max(2.5, geometry.pitch / 18)
    // A frame takes in the height of the wagons that stand there.
    readonly property real lift: framing && mark.bays > 0 ? geometry.roofLift : 0

    // The clear line has no bays, so its sign is framed.
    area: mark.bays > 0 ? geometry.span(mark.lane, mark.firstBay, mark.bays) : geometry.span(mark.lane, -1, 2)
    z: framing ? 1.6 : 0.5

    Rectangle {
        anchors.fill: parent
        anchors.margins: -patch.line - 1.5
        anchors.topMargin: -patch.line - 1.5 - patch.lift
        visible: patch.framing
        radius: patch.geometry.pitch / 8 + 1.5
        color: "transparent"
        border.color: Theme.plateInk
        border.width: patch.line + 3
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: patch.framing ? -patch.line : patch.geometry.pitch / 40
        anchors.topMargin: anchors.margins - patch.lift
        radius: patch.geometry.pitch / 8
        color: patch.framing ? Qt.alpha(patch.tint, patch.mark.refused ? 0.2 : 0) : patch.tint
        border.color: patch.framing ? patch.tint : Theme.paint
        border.width: patch.framing ? patch.line : Math.max(1.5, patch.geometry.pitch / 26)
    }

    Glyph {
        anchors.centerIn: parent
        width: Math.min(parent.width, parent.height) * 0.7
        height: width
        visible: !patch.framing
        rotation: patch.geometry.inward(patch.mark.lane)
        name: "chevrons"
        color: Theme.paint
    }

    Rectangle {
        x: parent.width - width * 0.6
        y: -height * 0.4 - patch.lift
        width: Math.max(18, patch.geometry.pitch * 0.3)
        height: width
        visible: patch.mark.refused
        radius: width / 2
        color: patch.tint
        border.color: Theme.paint

        Glyph {
            anchors.fill: parent
            anchors.margins: parent.width / 6
            name: "close"
            color: Theme.paint
        }
    }
}
