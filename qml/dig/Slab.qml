import QtQuick

// A block's shape in its cell, with the bridges that fuse it to the rest of its set.
Item {
    id: slab

    property color color
    // From the cell's edge to the shape's.
    property real inset: 0
    property bool joinsRight: false
    property bool joinsDown: false
    property bool joinsBoth: false
    // How far the neighbour to the right lies lower, and the one below lies to the right.
    property real rightShear: 0
    property real downShear: 0
    readonly property real body: width - 2 * inset

    Rectangle {
        x: slab.inset
        y: slab.inset
        width: slab.body
        height: slab.body
        radius: slab.width * 0.26 - slab.inset
        color: slab.color
    }

    Rectangle {
        x: slab.width / 2
        y: slab.inset + Math.max(0, slab.rightShear)
        width: slab.width
        height: slab.body - Math.abs(slab.rightShear)
        visible: slab.joinsRight && height > slab.width / 3
        color: slab.color
    }

    Rectangle {
        x: slab.inset + Math.max(0, slab.downShear)
        y: slab.width / 2
        width: slab.body - Math.abs(slab.downShear)
        height: slab.width
        visible: slab.joinsDown && width > slab.width / 3
        color: slab.color
    }

    Rectangle {
        x: slab.width / 2
        y: slab.width / 2
        width: slab.width
        height: slab.width
        visible: slab.joinsBoth && Math.abs(slab.rightShear + slab.downShear) < slab.width / 2
        color: slab.color
    }
}
