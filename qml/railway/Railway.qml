pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The place, its rails and the engine. A game adds marks on the ground below a z of 1, wagons from 1 to 1.4,
// and its controls from 3.
Viewport {
    id: view

    required property RailModel model
    // Where the rails may lie. The ground covers all of the view.
    required property rect room
    property alias shape: picture.shape
    readonly property RailScene scene: picture
    readonly property RailGeometry geometry: picture.geometry
    // The rails are laid once their screen has its final size.
    property bool waiting: true
    property bool won: false
    // How far the celebration of a win has got, from 0 to 1. It begins so many milliseconds before the engine stops.
    property real cheer: 0
    property int cheerLead: 0
    readonly property bool busy: picture.moving || cheering.running

    function celebrate(): void {
        cheering.stop();
        cheer = won && !picture.moving ? 1 : 0;
        if (won && picture.moving) {
            wait.duration = Math.max(0, picture.timeLeft() - Theme.ms(cheerLead));
            skip.since = Date.now();
            cheering.start();
        }
    }

    maxZoom: geometry.pitch < 44 ? Math.min(3, 66 / geometry.pitch) : 1
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true
    // The scene may not have heard of the last move yet.
    onWonChanged: Qt.callLater(celebrate) // qmllint disable
    Component.onCompleted: waiting = Theme.building

    RailScene {
        id: picture
        objectName: "scene"
        model: view.model
        area: view.waiting ? Qt.rect(0, 0, 0, 0) : Qt.rect(view.room.x + 2, 2, view.room.width - 4, view.room.height - 2)
        pace: Theme.pace
    }

    SequentialAnimation {
        id: cheering

        PauseAnimation { id: wait }

        NumberAnimation {
            target: view
            property: "cheer"
            to: 1
            duration: Theme.ms(2200)
        }
    }

    Scenery {
        id: scenery
        anchors.fill: parent
        geometry: view.geometry
        dusk: Theme.dusk
        detail: view.restingZoom
    }

    // Another core paints while this one makes the pieces.
    Connections {
        target: Theme

        function onLaidOut(): void {
            view.waiting = false;
            scenery.order();
        }
    }

    Toy {
        objectName: "landmark"
        x: Math.round(scenery.landmarkFoot.x)
        y: Math.round(scenery.landmarkFoot.y)
        name: scenery.landmark
        unit: scenery.landmarkUnit
        phase: view.cheer
        dusk: Theme.dusk
        detail: view.restingZoom
    }

    LateRepeater {
        model: picture.blades

        Blades {
            geometry: view.geometry
        }
    }

    Engine {
        visible: view.geometry.pitch > 4
        scene: picture
        sky: parent
        detail: view.restingZoom
    }

    MouseArea {
        id: skip

        property real since: 0

        objectName: "skip"
        anchors.fill: parent
        z: 5
        visible: view.won && view.busy
        onPressed: {
            // The second tap of a pair was meant for the last move.
            if (Date.now() - since >= Theme.guardTime) {
                picture.skip();
                view.celebrate();
            }
        }
    }
}
