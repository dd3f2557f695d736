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

    cheerLead: 2200

    LateRepeater {
        model: view.scene.lanes

        LaneView {
            id: marks

            required property LaneModel lane

            visible: lane.capacity > 0
            track: lane
            geometry: view.geometry
            dueWagon: view.dueWagon
            pointedAt: view.pointedAt === track.name

            Connections {
                target: view

                function onRefused(name: string): void {
                    if (name === marks.lane.name) {
                        marks.flash();
                    }
                }
            }
        }
    }

    LateRepeater {
        model: view.scene.wagons

        Wagon {
            required number
            required property point centre
            required property real angle
            required property int depth

            objectName: "wagon" + number
            x: centre.x
            y: centre.y
            z: 1 + depth / 100
            heading: angle
            travelled: x
            unit: view.geometry.pitch
            detail: view.restingZoom
            due: number === view.dueWagon
            outline: number === view.pickedWagon ? Theme.paint : "transparent"
        }
    }

    OnDemand {
        wanted: view.markedFrom !== ""

        Marker {
            objectName: "markedFrom"
            z: 2.5
            geometry: view.geometry
            track: view.model.lane(view.markedFrom)
            onCentreChanged: if (track) view.reveal(centre)
        }
    }

    OnDemand {
        wanted: view.markedTo !== ""

        Marker {
            objectName: "markedTo"
            z: 2.5
            geometry: view.geometry
            track: view.model.lane(view.markedTo)
            framesWagon: false
            onCentreChanged: if (track) view.reveal(centre)
        }
    }

    Semaphore {
        objectName: "semaphore"
        x: view.geometry.signalFoot.x
        y: view.geometry.signalFoot.y
        z: 2
        unit: view.geometry.pitch
        detail: view.restingZoom
        clear: view.scene.signalClear
    }
}
