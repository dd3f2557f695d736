pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Hills, the platform and the line before it. They reach `overhang` past both ends of the plan.
Item {
    id: land

    required property rect platform
    required property real unit
    property real overhang: 0
    readonly property real span: width + 2 * overhang
    readonly property real edge: (platform.y + platform.height) * unit

    component Band: Rectangle {
        x: -land.overhang
        width: land.span
        height: land.height - y
    }

    Band {
        y: land.platform.y * land.unit
        color: Theme.grass
    }

    Art {
        x: -land.overhang
        width: land.span
        height: (land.platform.y + 4) * land.unit
        oversampling: 1
        folder: "station"
        name: "hills"
    }

    Band {
        y: land.edge + 24 * land.unit
        color: Theme.ballast
    }

    Repeater {
        model: Math.ceil(land.span / Math.max(8, 38 * land.unit))

        Rectangle {
            required property int index

            x: (index * 38 + 8) * land.unit - land.overhang
            y: land.edge + 52 * land.unit
            width: 18 * land.unit
            height: 60 * land.unit
            radius: 2
            color: Theme.sleeper
        }
    }

    Band {
        y: land.edge + 60 * land.unit
        height: 5 * land.unit
        color: Theme.rail
    }

    Band {
        y: land.edge + 99 * land.unit
        height: 6 * land.unit
        color: Theme.rail
    }

    Art {
        x: land.platform.x * land.unit
        y: land.platform.y * land.unit
        width: land.platform.width * land.unit
        height: (land.platform.height + 30) * land.unit
        oversampling: 1
        folder: "station"
        name: "paving"
    }
}
