import QtQuick
import ShuntingYard

// Shows a board that fills it, and lets the player zoom in and pan by pinch, wheel or drag.
Item {
    id: viewport

    default property alias content: board.data
    property real maxZoom: 1
    // False while a drag means something else.
    property bool pans: true
    property real zoom: 1
    // The zoom when the fingers last let go: drawing afresh in mid-pinch would stutter.
    property real restingZoom: 1
    readonly property size windowSize: Qt.size(Window.width, Window.height)

    function moveTo(x: real, y: real): void {
        board.x = Math.max(width * (1 - zoom), Math.min(0, x));
        board.y = Math.max(height * (1 - zoom), Math.min(0, y));
    }

    function zoomAt(factor: real, centre: point): void {
        const before = zoom;
        zoom = Math.max(1, Math.min(maxZoom, zoom * factor));
        moveTo(centre.x - (centre.x - board.x) * zoom / before,
               centre.y - (centre.y - board.y) * zoom / before);
        if (!pinch.active) {
            restingZoom = zoom;
        }
    }

    function zoomBy(factor: real): void {
        zoomAt(factor, Qt.point(width / 2, height / 2));
    }

    // Pans as little as it takes to show a point of the board, well clear of the edge.
    function reveal(point: point): void {
        const margin = Math.min(width, height) / 4;
        const x = point.x * zoom;
        const y = point.y * zoom;
        moveTo(Math.max(margin - x, Math.min(board.x, width - margin - x)),
               Math.max(margin - y, Math.min(board.y, height - margin - y)));
    }

    clip: true
    onMaxZoomChanged: zoomBy(1)
    onWidthChanged: zoomBy(1)
    onHeightChanged: zoomBy(1)

    data: [
        Item {
            id: board
            objectName: "board"
            width: viewport.width
            height: viewport.height
            scale: viewport.zoom
            transformOrigin: Item.TopLeft
        },
        PinchHandler {
            id: pinch

            property real startZoom: 1

            target: null
            enabled: viewport.maxZoom > 1
            onActiveChanged: {
                startZoom = viewport.zoom;
                viewport.restingZoom = viewport.zoom;
            }
            onActiveScaleChanged: if (active) viewport.zoomAt(startZoom * activeScale / viewport.zoom, centroid.position)
        },
        DragHandler {
            property point start
            readonly property bool fromEdge: Theme.isAtEdge(centroid.scenePressPosition, viewport.windowSize)

            target: null
            enabled: viewport.zoom > 1 && viewport.pans
            onActiveChanged: start = Qt.point(board.x, board.y)
            onActiveTranslationChanged: if (active && !fromEdge) viewport.moveTo(start.x + activeTranslation.x, start.y + activeTranslation.y)
        },
        WheelHandler {
            id: wheel
            target: null
            enabled: viewport.maxZoom > 1
            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            onWheel: event => viewport.zoomAt(Math.pow(1.002, event.angleDelta.y), wheel.point.position)
        }
    ]
}
