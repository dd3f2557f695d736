pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The drawn yard: ground and rails, then the tracks' marks, then all that moves.
Viewport {
    id: view

    required property YardModel yard
    // Ground below the yard that is kept clear for messages.
    property real bottomInset: 0
    // The tracks that a hint, the coach or the review points at.
    property string markedFrom
    property string markedTo
    property bool holdsWagon: false
    readonly property YardGeometry geometry: scene.geometry
    // Copies that notify only when they differ, so that a move leaves most wagons alone.
    readonly property int dueWagon: yard.dueWagon
    readonly property int pickedWagon: yard.pickedWagon
    property TrackControl dragSource: null
    readonly property string dragTarget: dragSource ? geometry.trackAt(dragSource.pointer) : ""

    // Moves the keyboard's focus to a neighbouring track.
    function stepFocus(step: int): void {
        const shown = [];
        for (let i = 0; i < controls.count; ++i) {
            if (controls.itemAt(i).visible) {
                shown.push(controls.itemAt(i));
            }
        }
        const index = shown.findIndex(control => control.activeFocus);
        const next = index < 0 ? Math.min(step, 0) : index + step;
        shown[(next + shown.length) % shown.length]?.forceActiveFocus(Qt.TabFocusReason);
    }

    maxZoom: geometry.pitch < 36 ? Math.min(3, 60 / geometry.pitch) : 1
    pans: !holdsWagon
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    YardScene {
        id: scene
        objectName: "scene"
        model: view.yard
        area: Qt.rect(4, 4, view.width - 8, view.height - 4 - view.bottomInset)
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
        model: view.yard.allTracks

        TrackView {
            id: trackView

            required property TrackModel modelData

            track: modelData
            geometry: view.geometry
            visible: track.capacity > 0
            dueWagon: view.dueWagon
            pointedAt: view.dragTarget === track.name

            Connections {
                target: view.yard

                function onRefused(name: string): void {
                    if (name === trackView.track.name) {
                        trackView.flash();
                    }
                }
            }
        }
    }

    Repeater {
        model: scene.wagons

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
        track: view.yard.tracks.length > 0 ? view.yard.track(view.markedFrom) : null
        onCentreChanged: if (track) view.reveal(centre)
    }

    Marker {
        objectName: "markedTo"
        z: 2.5
        geometry: view.geometry
        track: view.yard.tracks.length > 0 ? view.yard.track(view.markedTo) : null
        framesWagon: false
        onCentreChanged: if (track) view.reveal(centre)
    }

    Engine {
        z: 2
        visible: view.yard.tracks.length > 0
        scene: scene
    }

    Semaphore {
        objectName: "semaphore"
        x: view.geometry.signalArea.x
        y: view.geometry.signalArea.y
        z: 2
        width: view.geometry.signalArea.width
        height: view.geometry.signalArea.height
        clear: scene.signalClear
    }

    Repeater {
        id: controls
        model: view.yard.allTracks

        TrackControl {
            id: control

            required property TrackModel modelData

            z: 3
            yard: view.yard
            track: modelData
            geometry: view.geometry
            dragsFromAnywhere: view.zoom === 1
            onHoldsWagonChanged: view.holdsWagon = holdsWagon
            onActiveFocusChanged: if (activeFocus) view.reveal(endPlace)
            onDraggingChanged: view.dragSource = dragging ? control : null
        }
    }

    // Held a little above the finger, which would hide it.
    Wagon {
        objectName: "dragged"
        x: view.dragSource ? view.dragSource.pointer.x : 0
        y: view.dragSource ? view.dragSource.pointer.y - 18 : 0
        z: 4
        visible: view.dragSource !== null
        opacity: 0.88
        number: visible ? view.pickedWagon : 0
        angle: view.geometry.tall ? 90 : 180
        length: view.geometry.pitch * 1.15
        breadth: view.geometry.wagonWidth * 1.15
        due: number === view.dueWagon
    }
}
