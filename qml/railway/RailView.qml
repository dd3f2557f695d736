pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A railway of numbered wagons, with the lanes' marks and a signal. A game lays its own controls over
// it, from a z of 3.
Railway {
    id: view

    // Wagons by their numbers, and lanes by their names.
    property int dueWagon: 0
    property int pickedWagon: 0
    property string pointedAt
    property string markedFrom
    property string markedTo

    // Flashes that lane.
    signal refused(string name)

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
        model: view.scene.wagons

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

    Semaphore {
        objectName: "semaphore"
        x: view.geometry.signalArea.x
        y: view.geometry.signalArea.y
        z: 2
        width: view.geometry.signalArea.width
        height: view.geometry.signalArea.height
        clear: view.scene.signalClear
    }
}
