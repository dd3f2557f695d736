pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The hillside, cut open: sky, turf and beds of earth, with the diggers' tools on top.
Rectangle {
    id: hill

    property real horizon: 0
    // Where along the turf there is room for the tools.
    property real spot: 0
    readonly property real propSize: Math.min(horizon - 4, 110 * Theme.windowScale)

    component Prop: Toy {
        y: hill.horizon + height * 0.08 - height
        width: height
        height: Math.max(0, hill.propSize)
        visible: height > 36
        dusk: Theme.dusk
        shadow: false
    }

    color: DigColours.sky

    LateRepeater {
        model: DigColours.strata.length

        Rectangle {
            required property int index

            y: hill.horizon + (hill.height - hill.horizon) * index / DigColours.strata.length
            width: hill.width
            height: hill.height - y
            color: DigColours.strata[index]
        }
    }

    LateRepeater {
        model: 24

        Rectangle {
            required property int index

            // Two irrational strides scatter them evenly.
            x: (index * 0.7549 % 1) * (hill.width - width)
            y: hill.horizon + 20 + (index * 0.5698 % 1) * (hill.height - hill.horizon - 34)
            width: 7 + index % 4 * 4
            height: width * 0.6
            radius: height / 2
            color: index % 3 > 0 ? DigColours.pit : Theme.paint
            opacity: 0.13
        }
    }

    Rectangle {
        y: hill.horizon - 2
        width: hill.width
        height: 14
        color: DigColours.turf
    }

    Prop {
        x: hill.spot + 0.7 * height
        name: "oak"
    }

    Prop {
        x: hill.spot - 1.3 * hill.propSize
        width: 2 * height
        height: Math.max(0, hill.propSize * 0.85)
        name: "dig-tools"
    }
}
