import QtQuick

// An item on a rectangle of the station's plan.
Item {
    required property rect picture
    // Pixels to a unit of the plan.
    required property real unit

    x: Math.round(picture.x * unit)
    y: Math.round(picture.y * unit)
    width: Math.round(picture.width * unit)
    height: Math.round(picture.height * unit)
}
