pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A drawn railway: ground and rails, then the lanes' marks, then all that moves. A game lays its own
// controls over it, from a z of 3.
Viewport {
    id: view

    required property RailModel model
    // Where the rails may lie. The ground covers all of the view.
    required property rect room
    // Wagons by their numbers, and lanes by their names.
    property int dueWagon: 0
    property int pickedWagon: 0
    property string pointedAt
    property string markedFrom
    property string markedTo
    readonly property RailScene scene: picture
    readonly property RailGeometry geometry: picture.geometry

    // Flashes that lane.
    signal refused(string name)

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
        anchors.fill: parent
        geometry: view.geometry
        grass: Theme.grass
        ballast: Theme.ballast
        sleeper: Theme.sleeper
        rail: Theme.rail
        buffer: Theme.signalRed
        daylight: Theme.daylight
        lampsLit: Theme.dark
        detail: view.restingZoom
    }

    Repeater {
        model: view.model.lanes

        LaneView {
            id: lane

            required property LaneModel modelData

            track: modelData
            geometry: view.geometry
            visible: track.capacity > 0
            dueWagon: view.dueWagon
            pointedAt: view.pointedAt === track.name

            Connections {
                target: view

                function onRefused(name: string): void {
                    if (name === lane.track.name) {
                        lane.flash();
                    }
                }
            }
        }
    }

    Repeater {
        model: picture.wagons

        Item {
            id: place

            required property int number
            required property point centre
            required property real angle

            objectName: "wagon" + number
            x: centre.x
            y: centre.y
            z: wagon.picked ? 1 : 0

            Wagon {
                id: wagon
                number: place.number
                angle: place.angle
                length: view.geometry.pitch
                breadth: view.geometry.wagonWidth
                due: number === view.dueWagon
                picked: number === view.pickedWagon
            }
        }
    }

    Marker {
        objectName: "markedFrom"
        z: 2.5
        geometry: view.geometry
        track: view.model.lane(view.markedFrom)
        onCentreChanged: if (track) view.reveal(centre)
    }

    Marker {
        objectName: "markedTo"
        z: 2.5
        geometry: view.geometry
        track: view.model.lane(view.markedTo)
        framesWagon: false
        onCentreChanged: if (track) view.reveal(centre)
    }

    Engine {
        z: 2
        visible: view.geometry.pitch > 1
        scene: picture
    }

    Semaphore {
        objectName: "semaphore"
        x: view.geometry.signalArea.x
        y: view.geometry.signalArea.y
        z: 2
        width: view.geometry.signalArea.width
        height: view.geometry.signalArea.height
        clear: picture.signalClear
    }
}
