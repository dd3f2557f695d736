pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A pegged-out square over the blocks, with its relic in a corner. Each layer comes off in full view,
// and once found the relic rises from it.
Item {
    id: mark

    required property int cell
    required property int kind
    required property int layers
    required property int depth
    // Whether the show is running, and not merely put back by undo or a new dig.
    property bool live: false
    property real risen: 1
    property real dug: 1
    // From 0 in its corner to 1 over the whole square.
    readonly property real nearness: Math.min(1, 6 * dug, 4 * (1 - dug))

    height: width
    onLayersChanged: {
        layers === 0 && live ? rise.restart() : rise.complete();
        live ? digging.restart() : digging.complete();
    }

    NumberAnimation {
        id: digging
        target: mark
        property: "dug"
        from: 0
        to: 1
        duration: Theme.ms(800)
    }

    NumberAnimation {
        id: rise
        target: mark
        property: "risen"
        from: 0
        to: 1
        duration: Theme.ms(1100)
    }

    Rectangle {
        anchors.fill: parent
        visible: mark.layers > 0
        radius: width / 10
        color: "transparent"
        border.color: DigColours.pit
        border.width: Math.max(4, Math.round(width / 12))

        Rectangle {
            anchors.fill: parent
            radius: parent.radius
            color: "transparent"
            border.color: Theme.due
            border.width: Math.max(2, Math.round(width / 20))
        }
    }

    Buried {
        width: mark.width
        height: width
        visible: mark.layers > 0
        scale: 0.4 + 0.6 * mark.nearness
        transformOrigin: Item.BottomLeft
        kind: mark.kind
        layers: mark.layers
        depth: mark.depth
    }

    // Clods fly off the spade.
    LateRepeater {
        wanted: mark.dug < 1
        model: 6

        Rectangle {
            required property int index

            x: mark.width * (0.45 + (index - 2.5) * 0.36 * mark.dug)
            y: mark.width * (0.4 - (2 + index % 3 * 0.5) * mark.dug + 2.8 * mark.dug * mark.dug)
            width: mark.width * (0.1 + index % 2 * 0.05)
            height: width
            visible: mark.dug < 0.85
            radius: width / 2.5
            color: DigColours.earth[index % 2]
        }
    }

    OnDemand {
        wanted: mark.risen < 1

        Art {
            y: -mark.height * 0.4 * mark.risen
            width: mark.width
            height: width
            scale: 0.6 + Math.min(1, 3 * mark.risen)
            opacity: Math.min(1, 4 * (1 - mark.risen))
            folder: "dig"
            name: "relic-" + mark.kind
        }
    }
}
