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

        y: side * blades.geometry.pitch * (0.2 - 0.04 * Math.abs(Math.cos(blades.angle * Math.PI / 180))) - height / 2
        width: blades.geometry.bladeLength
        height: Math.max(2.5, blades.geometry.pitch * 0.05)
        radius: height / 2
        color: Theme.blade
        border.color: Theme.rail
        border.width: height / 5
        antialiasing: true
    }

    objectName: "blades" + number
    x: centre.x
    y: centre.y
    rotation: angle

    Blade { side: -1 }
    Blade { side: 1 }
}
