pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// One stretch. The solid core is as wide as the rules say, and the glow lights nothing.
Span {
    id: beam

    // It shows which way it shines, which matters only where there are screens.
    property bool directed: false

    component Band: Rectangle {
        anchors.verticalCenter: parent?.verticalCenter
        width: beam.width
        color: NodesColours.beamGlow
        antialiasing: true
    }

    Band {
        height: beam.height * 3.4
        opacity: 0.09
    }

    Band {
        height: beam.height * 2
        opacity: 0.17
    }

    Band {
        height: beam.height
    }

    Band {
        height: beam.height * 0.4
        color: NodesColours.beam
    }

    OnDemand {
        wanted: beam.directed

        Glyph {
            anchors.verticalCenter: parent.verticalCenter
            x: Math.min(beam.height * 4.5, beam.width - width)
            width: beam.height * 5
            height: width
            name: "next"
            color: NodesColours.beam
        }
    }
}
