import QtQuick
import ShuntingYard

// The board as the hand meets it. It reads gestures; the models make the moves.
Gesture {
    id: control

    required property MazeGame game
    required property real pitch
    // On a zoomed board a drag pans, unless it begins on one of the player's arrows.
    property bool zoomed: false
    readonly property bool watching: game.run.open && game.run.crash === ""
    property int first: -1
    // The arrow that the gesture began on, or 0.
    property int grasped: 0
    property point painted
    readonly property bool claimsDrag: active && grasped > 0
    readonly property int carried: claimsDrag && far ? grasped : 0

    signal dropped(int from, point scenePoint)

    function squareAt(point: point): int {
        return contains(point) && point.x < width && point.y < height
            ? Math.floor(point.y / pitch) * game.squares.columns + Math.floor(point.x / pitch) : -1;
    }

    function press(square: int): void {
        if (game.editing) {
            game.editor.paint(square);
        } else if (watching) {
            game.run.close();
        } else {
            game.maze.tap(square);
        }
    }

    // In short steps, so that a quick stroke leaves no gaps.
    function paintOn(): void {
        const steps = Math.ceil(Math.hypot(pointer.x - painted.x, pointer.y - painted.y) * 3 / pitch);
        for (let i = 0; i <= steps && steps > 0; ++i) {
            game.editor.paint(squareAt(Qt.point(painted.x + (pointer.x - painted.x) * i / steps,
                                                painted.y + (pointer.y - painted.y) * i / steps)), true);
        }
        painted = pointer;
    }

    onBegan: {
        first = squareAt(pressedAt);
        grasped = watching ? 0 : game.squares.ownArrowAt(first);
        painted = pressedAt;
        game.editor.beginStroke();
    }
    onMoved: if (far && game.editing && !zoomed) paintOn()
    onLifted: {
        if (far && grasped > 0) {
            dropped(first, scenePointer);
        } else if (!far || (!game.editing && !zoomed && squareAt(pointer) === first)) {
            press(first);
        }
    }
    onAbandoned: game.editor.abandonStroke()
}
