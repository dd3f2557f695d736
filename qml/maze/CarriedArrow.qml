import QtQuick
import ShuntingYard

// An arrow on its way from the tray or from a square, and what becomes of it where it is dropped.
Piece {
    id: arrow

    required property MazeGame game
    required property BoardView view
    required property ArrowTray tray
    readonly property point scenePoint: tray.carried > 0 ? tray.carrier.scenePointer : view.control.scenePointer
    readonly property point place: parent.mapFromItem(null, scenePoint)

    objectName: "dragged"
    width: Math.max(Theme.touch, view.pitch * view.zoom)
    x: place.x - width / 2
    // A little above the finger, which would hide it.
    y: place.y - height / 2 - 18
    visible: kind > 0
    opacity: 0.88
    kind: tray.carried || view.control.carried
    own: true

    Connections {
        target: arrow.tray

        function onDropped(kind: int, scenePoint: point): void {
            const square = arrow.view.squareAt(scenePoint);
            if (square >= 0) {
                arrow.game.maze.place(square, kind);
            }
        }
    }

    Connections {
        target: arrow.view.control

        function onDropped(from: int, scenePoint: point): void {
            const square = arrow.view.squareAt(scenePoint);
            square >= 0 ? arrow.game.maze.shift(from, square) : arrow.game.maze.takeBack(from);
        }
    }
}
