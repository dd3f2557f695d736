pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A relic, under a band of earth for each layer that is left. They come off from the top.
Rectangle {
    id: plot

    required property int kind
    required property int layers
    required property int depth

    radius: width / 8
    color: layers > 0 ? Theme.earth[1] : Theme.pit
    border.color: layers > 0 ? Theme.earth[1] : Theme.brass
    border.width: 2

    component Relic: Art {
        anchors.fill: parent
        anchors.margins: plot.width / 10
        folder: "dig"
        name: "relic-" + plot.kind
    }

    Relic {}

    Repeater {
        model: plot.layers

        Rectangle {
            required property int index

            y: plot.height - height
            width: plot.width
            height: Math.round(plot.height * (plot.layers - index) / Math.max(plot.layers, plot.depth))
            radius: Math.min(plot.radius, height / 2)
            color: Theme.earth[(plot.layers - index + 1) % 2]
        }
    }

    // Its shape shows faintly through.
    Relic {
        visible: plot.layers > 0
        opacity: 0.22
    }
}
