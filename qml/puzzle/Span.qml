import QtQuick

// An item that reaches from one point to another, as thick as its height.
Item {
    property point from
    property point to

    x: from.x
    y: from.y - height / 2
    width: Math.hypot(to.x - from.x, to.y - from.y)
    rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
    transformOrigin: Item.Left
}
