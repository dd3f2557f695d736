pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A relic under a heap of earth, which sinks with each layer that comes off.
Rectangle {
    id: plot

    required property int kind
    required property int layers
    required property int depth
    // How much of the relic is still covered. Its tip shows from the start.
    property real covered: 0.78 * layers / Math.max(1, layers, depth)

    radius: width / 8
    color: DigColours.pit
    border.color: layers > 0 ? DigColours.earth[1] : Theme.brass
    border.width: 2

    Behavior on covered {
        NumberAnimation {
            duration: Theme.ms(450)
            easing.type: Easing.InQuad
        }
    }

    Art {
        anchors.fill: parent
        anchors.margins: plot.width / 10
        folder: "dig"
        name: "relic-" + plot.kind
    }

    Item {
        anchors.fill: parent
        anchors.margins: 2
        visible: plot.covered > 0
        clip: true

        Art {
            y: parent.height * (0.94 - plot.covered)
            width: parent.width
            height: parent.height
            folder: "dig"
            name: "heap"
        }
    }
}
