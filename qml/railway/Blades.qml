pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The moving rails of one set of points. They turn about the toe, and show which way it is set.
Item {
    id: blades

    required property int number
    required property point centre
    required property real angle
    required property RailGeometry geometry

    component Blade: Rectangle {
        required property real side

        y: side * blades.geometry.wagonWidth / 4 - height / 2
        width: blades.geometry.bladeLength
        height: Math.max(3, blades.geometry.wagonWidth * 0.11)
        radius: height / 2
        color: Theme.blade
        border.color: Theme.iron
        border.width: height / 4
        antialiasing: true
    }

    objectName: "blades" + number
    x: centre.x
    y: centre.y
    rotation: angle

    Blade { side: -1 }
    Blade { side: 1 }
}
