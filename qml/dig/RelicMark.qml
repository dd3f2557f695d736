import QtQuick
import ShuntingYard

// A pegged-out square over the blocks, while its relic is buried. Once found, the relic rises from it.
Item {
    id: mark

    required property int cell
    required property int kind
    required property int layers
    // Whether the show is running, and not merely put back by undo or a new dig.
    property bool live: false
    property real risen: 1

    height: width
    onLayersChanged: layers === 0 && live ? rise.restart() : rise.complete()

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
        border.color: Theme.pit
        border.width: Math.max(4, Math.round(width / 12))

        Rectangle {
            anchors.fill: parent
            radius: parent.radius
            color: "transparent"
            border.color: Theme.due
            border.width: Math.max(2, Math.round(width / 20))
        }
    }

    LayerCount {
        x: mark.width - width
        width: Math.round(mark.width * (mark.width > 60 ? 0.36 : 0.44))
        count: mark.layers
    }

    Art {
        y: -mark.height * 0.4 * mark.risen
        width: mark.width
        height: width
        visible: mark.risen < 1
        scale: 0.6 + Math.min(1, 3 * mark.risen)
        opacity: Math.min(1, 4 * (1 - mark.risen))
        folder: "dig"
        name: "relic-" + mark.kind
    }
}
