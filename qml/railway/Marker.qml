import QtQuick
import ShuntingYard

// Singles out one place for a hint, the coach or the review: a gold frame with an arrow or a flag.
Item {
    id: marker

    required property RailGeometry geometry
    property LaneModel track: null
    // It frames the end wagon, or else the free place in front of it.
    property bool framesWagon: true
    readonly property int place: track ? track.count - (framesWagon ? 1 : 0) : 0
    readonly property point centre: track ? geometry.place(track.name, place) : Qt.point(0, 0)
    readonly property real line: Math.max(2, geometry.pitch / 20)
    readonly property real angle: track ? geometry.angleAt(track.name, place) : 0
    // A wagon reaches so much further up the screen than its bay, and is so much the longer or wider for it.
    readonly property real lift: framesWagon ? geometry.roofLift : 0
    readonly property real downward: Math.abs(Math.sin(angle * Math.PI / 180))

    x: centre.x - width / 2
    y: centre.y - (height + lift) / 2
    width: geometry.pitch + 2 * line + lift * downward
    height: geometry.bayWidth + 2 * line + lift * (1 - downward)
    rotation: angle - 180

    Rectangle {
        anchors.fill: parent
        anchors.margins: -1.5
        radius: marker.line * 3
        color: marker.framesWagon ? "transparent" : Theme.due
        border.color: Theme.plateInk
        border.width: marker.line + 3
    }

    Rectangle {
        anchors.fill: parent
        radius: marker.line * 3 - 1.5
        color: "transparent"
        border.color: Theme.due
        border.width: marker.line
    }

    // On the open side, where it can hide no other wagon.
    Rectangle {
        x: parent.width - width * 0.2
        anchors.verticalCenter: parent.verticalCenter
        width: Math.max(16, marker.geometry.pitch * 0.36)
        height: width
        visible: marker.framesWagon
        radius: width / 2
        color: Theme.due
        border.color: Theme.plateInk
        border.width: 1.5

        Glyph {
            anchors.fill: parent
            anchors.margins: parent.width / 6
            name: "pointer"
            rotation: 90
            color: Theme.plateInk
        }
    }

    Glyph {
        anchors.centerIn: parent
        width: parent.height * 0.55
        height: width
        visible: !marker.framesWagon
        rotation: -marker.rotation
        name: "flag"
        color: Theme.plateInk
    }
}
