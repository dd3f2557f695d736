import QtQuick
import ShuntingYard

// The board as the hand meets it. It reads gestures; the model makes the moves.
Gesture {
    id: gesture

    required property DigModel game
    required property int pitch
    property int first: -1
    property bool alongRow: true
    // It has a line in hand.
    property bool pulling: false
    // How far that line is from its nearest whole place, in cells.
    property real pull: 0

    function cellAt(point: point): int {
        const inside = point.x >= 0 && point.y >= 0 && point.x < width && point.y < height;
        return inside ? Math.floor(point.y / pitch) * game.show.side + Math.floor(point.x / pitch) : -1;
    }

    function follow(): void {
        const across = (pointer.x - pressedAt.x) / pitch;
        const down = (pointer.y - pressedAt.y) / pitch;
        // Back near its start, a drag may still turn the other way.
        if (!pulling || Math.abs(alongRow ? across : down) < 0.3) {
            alongRow = Math.abs(across) >= Math.abs(down);
        }
        if (!pulling) {
            game.pick(first);
            pulling = game.picked >= 0;
        }
        const cells = alongRow ? across : down;
        pull = pulling ? cells - Math.round(cells) : 0;
        game.carry(alongRow, Math.round(cells));
    }

    onBegan: {
        game.show.finish();
        first = cellAt(pressedAt);
    }
    onMoved: if (far) follow()
    onLifted: {
        if (far) {
            follow();
            game.drop(pull);
        } else {
            game.tap(first);
        }
        pulling = false;
        pull = 0;
    }
    onAbandoned: {
        if (pulling) {
            pulling = false;
            pull = 0;
            game.letGo();
        }
    }

    Connections {
        target: gesture.game

        function onJumped(): void {
            if (gesture.active) {
                gesture.abandon();
            }
        }
    }
}
