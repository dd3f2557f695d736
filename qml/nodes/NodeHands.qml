pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The field as hands meet it. Each finger carries a node of its own; the model makes the moves.
MultiPointTouchArea {
    id: hands

    required property NodesModel game
    required property FieldScale field
    // How far the field lies within this item.
    required property real inset

    component Finger: TouchPoint {
        property bool down: false
        property int node: -1
        property point pressedAt
        // From the finger to the node's middle, so that the node does not jump.
        property point grip
        // It has moved too far for a tap.
        property bool far: false
        // A drag from the window's edge is the system's, though a tap there is ours.
        property bool atEdge: false
    }

    function placeOf(finger: Finger): point {
        return field.placeAt(finger.x - inset, finger.y - inset);
    }

    function begin(finger: Finger): void {
        const place = placeOf(finger);
        const node = game.nodeNear(place, Math.max(game.nodeRadius + 8, 0.65 * Theme.touch / field.unit));
        const taken = [first, second, third].some(other => other.down && other.node === node);
        finger.node = taken ? -1 : node;
        finger.down = true;
        finger.far = false;
        finger.atEdge = Theme.isAtEdge(Qt.point(finger.sceneX, finger.sceneY), Qt.size(Window.width, Window.height));
        finger.pressedAt = Qt.point(finger.x, finger.y);
        finger.grip = Qt.point(game.placeOf(node).x - place.x, game.placeOf(node).y - place.y);
    }

    function follow(finger: Finger): void {
        finger.far = finger.far || Math.hypot(finger.x - finger.pressedAt.x, finger.y - finger.pressedAt.y) > 6;
        if (finger.atEdge) {
            finger.down = !finger.far;
        } else {
            game.carry(finger.node, Qt.point(placeOf(finger).x + finger.grip.x, placeOf(finger).y + finger.grip.y));
        }
    }

    function end(finger: Finger): void {
        finger.down = false;
        if (finger.far) {
            follow(finger);
            game.drop(finger.node);
            return;
        }
        game.putBack(finger.node);
        // With a node in hand, a tap beside a node is a place to put it.
        const node = game.picked < 0 ? finger.node : game.nodeNear(placeOf(finger), game.nodeRadius + 2);
        node >= 0 ? game.tap(node) : game.put(placeOf(finger));
    }

    function abandon(): void {
        for (const finger of [first, second, third].filter(each => each.down)) {
            finger.down = false;
            game.putBack(finger.node);
        }
    }

    maximumTouchPoints: 3
    touchPoints: [
        Finger { id: first },
        Finger { id: second },
        Finger { id: third }
    ]

    onPressed: points => points.forEach(finger => begin(finger))
    onUpdated: points => points.forEach(finger => finger.down && follow(finger))
    onReleased: points => points.forEach(finger => finger.down && end(finger))
    onCanceled: abandon()
    // After a resize, another place lies under the finger.
    onWidthChanged: abandon()

    Connections {
        target: hands.game

        function onJumped(): void {
            hands.abandon();
        }
    }

    HoverHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        cursorShape: Qt.PointingHandCursor
    }
}
