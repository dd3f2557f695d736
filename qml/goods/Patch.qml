import QtQuick

// An item on a rectangle of the railway's geometry.
Item {
    required property rect area

    x: area.x
    y: area.y
    width: area.width
    height: area.height
}
