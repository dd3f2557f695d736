pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The yard on its railway, with a control for each track.
RailView {
    id: view

    required property YardModel yard
    readonly property bool playing: yard.playing
    property bool holdsWagon: false
    property TrackControl dragSource: null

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

    model: yard
    dueWagon: yard.dueWagon
    pickedWagon: yard.pickedWagon
    pointedAt: dragSource ? geometry.trackAt(dragSource.pointer) : ""
    pans: !holdsWagon

    Connections {
        target: view.yard

        function onRefused(name: string): void {
            view.refused(name);
        }
    }

    LateRepeater {
        id: controls
        model: view.scene.lanes

        TrackControl {
            id: hand

            required property TrackModel lane

            z: 3
            visible: area.width > 0 && lane.capacity > 0 && view.playing
            yard: view.yard
            track: lane
            geometry: view.geometry
            dragsFromAnywhere: view.zoom === 1
            onHoldsWagonChanged: view.holdsWagon = holdsWagon
            onDraggingChanged: view.dragSource = dragging ? hand : null
            onActiveFocusChanged: if (activeFocus) view.reveal(endPlace)
        }
    }

    // Held a little above the finger, which would hide it.
    OnDemand {
        wanted: view.dragSource !== null

        Wagon {
            objectName: "dragged"
            x: view.dragSource ? view.dragSource.pointer.x : 0
            y: view.dragSource ? view.dragSource.pointer.y - 18 : 0
            z: 4
            opacity: 0.88
            number: view.pickedWagon
            heading: view.geometry.tall ? 90 : 180
            unit: view.geometry.pitch * 1.15
            due: number === view.dueWagon
        }
    }
}
