import QtQuick
import ShuntingYard

GameKeys {
    required property MazeGame game
    required property BoardView view
    required property Playback playback

    // Puts a kind of square, or one of the player's arrows, under the cursor.
    function put(kind: int): void {
        view.moveCursor(0, 0);
        if (game.editing) {
            game.editor.tool = kind;
            game.editor.paint(view.cursor);
        } else if (kind === 0) {
            game.maze.takeBack(view.cursor);
        } else {
            game.maze.place(view.cursor, kind);
        }
    }

    function handleRun(key: int): bool {
        const goal = key === Qt.Key_Left ? game.run.step - 1 : key === Qt.Key_Right ? game.run.step + 1
                   : key === Qt.Key_Home ? 0 : key === Qt.Key_End ? game.run.length : NaN;
        if (key === Qt.Key_Space) {
            playback.toggle();
        } else if (isNaN(goal)) {
            return false;
        } else {
            playback.goTo(goal);
        }
        return true;
    }

    function handleOwn(event: KeyEvent, letter: string): bool {
        const key = event.key;
        const arrow = key === Qt.Key_Left ? 1 : key === Qt.Key_Right ? 2 : key === Qt.Key_Up ? 3 : key === Qt.Key_Down ? 4 : 0;
        const shifted = (event.modifiers & Qt.ShiftModifier) !== 0;
        if (game.maze.busy || (view.control.watching && handleRun(key))) {
            return true;
        } else if (arrow > 0) {
            shifted ? put(arrow) : view.moveCursor(Keyboard.stepOf(key).x, Keyboard.stepOf(key).y);
        } else if (key === Qt.Key_Delete || key === Qt.Key_Backspace) {
            put(0);
        } else if (key === Qt.Key_Space && !event.isAutoRepeat) {
            view.moveCursor(0, 0);
            view.control.press(view.cursor);
        } else if ((game.editing ? /^[0-8]$/ : /^[0-4]$/).test(letter)) {
            put(Number(letter));
        } else if (letter === "S" && !game.editing) {
            playback.goTo(game.run.step + 1);
        } else if (letter === "P" && !game.editing && !event.isAutoRepeat) {
            playback.toggle();
        } else {
            return false;
        }
        return true;
    }

    viewport: view
    replay: playback
}
