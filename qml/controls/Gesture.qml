import QtQuick
import ShuntingYard

// One finger or the mouse, from its press to its release. It is no MouseArea, which in Qt 6.4 loses
// the release of a second quick touch.
MultiPointTouchArea {
    id: gesture

    // These two are in the parent's coordinates.
    readonly property point pointer: Qt.point(x + finger.x, y + finger.y)
    property point pressedAt
    readonly property point scenePointer: Qt.point(finger.sceneX, finger.sceneY)
    property point scenePressedAt
    readonly property size windowSize: Qt.size(Window.width, Window.height)
    // It has moved too far for a tap.
    property bool far: false
    // Nothing more comes of it, whatever the finger does next.
    property bool over: false
    readonly property bool active: finger.pressed && !over

    signal began
    signal moved
    // Each gesture ends in one of these two.
    signal lifted
    signal abandoned

    function abandon(): void {
        if (!over) {
            over = true;
            abandoned();
        }
    }

    maximumTouchPoints: 1
    touchPoints: TouchPoint {
        id: finger
    }

    onPressed: {
        pressedAt = pointer;
        scenePressedAt = scenePointer;
        far = false;
        over = false;
        began();
    }
    onUpdated: {
        far = far || Math.hypot(scenePointer.x - scenePressedAt.x, scenePointer.y - scenePressedAt.y) > 10;
        // A drag from the edge is the system's, though a tap there is ours.
        if (far && Theme.isAtEdge(scenePressedAt, windowSize)) {
            abandon();
        } else if (!over) {
            moved();
        }
    }
    onReleased: if (!over) lifted()
    onCanceled: abandon()
    // After a turn of the phone, something else lies under the finger.
    onWindowSizeChanged: if (finger.pressed) abandon()

    HoverHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        cursorShape: Qt.PointingHandCursor
    }
}
