pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Ground, rails and the engine. A game adds its marks and wagons below a z of 2, and its controls above.
Viewport {
    id: view

    required property RailModel model
    // Where the rails may lie. The ground covers all of the view.
    required property rect room
    property color grass: Theme.grass
    property color light: "white"
    property alias props: scenery.props
    property alias flowers: scenery.flowers
    property alias shape: picture.shape
    readonly property RailScene scene: picture
    readonly property RailGeometry geometry: picture.geometry

    maxZoom: geometry.pitch < 36 ? Math.min(3, 60 / geometry.pitch) : 1
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    RailScene {
        id: picture
        objectName: "scene"
        model: view.model
        area: Qt.rect(view.room.x + 4, 4, view.room.width - 8, view.room.height - 4)
        pace: Theme.pace
    }

    Scenery {
        id: scenery
        anchors.fill: parent
        geometry: view.geometry
        grass: view.grass
        ballast: Theme.ballast
        sleeper: Theme.sleeper
        rail: Theme.rail
        buffer: Theme.signalRed
        daylight: Theme.dark ? Theme.daylight : view.light
        lampsLit: Theme.dark
        moonlight: Theme.moonlight
        detail: view.restingZoom
    }

    Repeater {
        model: picture.blades

        Blades {
            geometry: view.geometry
        }
    }

    Engine {
        z: 2
        visible: view.geometry.pitch > 1
        scene: picture
    }
}
