pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// One track as the hand and the keyboard meet it. It reads gestures; the model makes the moves.
Gesture {
    id: control

    required property YardModel yard
    required property TrackModel track
    required property RailGeometry geometry
    readonly property rect area: geometry.hitArea(track.name)
    // In a zoomed yard only a drag from the end wagon moves it, and any other pans.
    property bool dragsFromAnywhere: true
    readonly property point endPlace: geometry.place(track.name, count - 1)
    readonly property bool holdsWagon: active && (dragsFromAnywhere
        || Math.hypot(pressedAt.x - endPlace.x, pressedAt.y - endPlace.y) < geometry.pitch * 0.7)
    readonly property int count: track.count
    property bool dragStarted: false
    property bool leftTrack: false
    readonly property bool dragging: dragStarted && active && track.picked

    function follow(): void {
        leftTrack = leftTrack || geometry.trackAt(pointer) !== track.name;
        // While another track's wagon is picked up, an unsteady tap here must still be a tap.
        if (holdsWagon && !dragStarted && far && (leftTrack || track.picked || yard.pickedWagon === 0)) {
            dragStarted = true;
            yard.pick(track.name);
        }
    }

    function drop(): void {
        const target = geometry.trackAt(pointer);
        if (!dragStarted) {
            yard.tap(track.name);
        } else if (track.picked && target !== "" && target !== track.name) {
            yard.move(track.name, target);
        } else if (track.picked && leftTrack) {
            yard.putDown();
        }
    }

    objectName: "track" + track.name
    x: area.x
    y: area.y
    width: area.width
    height: area.height
    activeFocusOnTab: true

    onBegan: {
        dragStarted = false;
        leftTrack = false;
    }
    onMoved: follow()
    onLifted: drop()
    onAbandoned: if (dragStarted && track.picked) yard.putDown()

    Keys.enabled: visible
    Keys.onSpacePressed: yard.tap(track.name)

    Accessible.role: Accessible.Button
    Accessible.name: track.title
    Accessible.description: Voice.heard ? track.description : ""
    Accessible.onPressAction: if (enabled) yard.tap(track.name)

    Repeater {
        model: Voice.heard ? control.track : null

        Item {
            required property int index
            required property int number
            readonly property int inTheWay: control.count - 1 - index
            readonly property bool due: number === control.yard.dueWagon
            readonly property bool picked: number === control.yard.pickedWagon
            readonly property point centre: control.geometry.place(control.track.name, index)

            objectName: "place" + number
            x: centre.x - control.x - width / 2
            y: centre.y - control.y - height / 2
            width: control.geometry.pitch
            height: width

            Accessible.role: Accessible.Button
            Accessible.name: due ? qsTr("Wagon %1, due").arg(number) : qsTr("Wagon %1").arg(number)
            Accessible.description: picked ? qsTr("Picked up")
                                  : inTheWay > 0 ? qsTr("%n wagon(s) in its way", "", inTheWay)
                                  : qsTr("Free to move")
            Accessible.onPressAction: if (enabled) control.yard.tap(control.track.name)
        }
    }

    FocusRing { focused: control.activeFocus }
}
