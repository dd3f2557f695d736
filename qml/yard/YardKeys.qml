import QtQuick
import ShuntingYard

GameKeys {
    required property YardGame game
    required property YardView view
    required property Replay replay
    readonly property YardModel yard: game.yard

    function back(): bool {
        if (yard.phase === YardModel.Dealing) {
            yard.cancel();
        } else if (game.hints.thinking) {
            game.hints.dismiss();
        } else if (yard.pickedWagon > 0) {
            yard.putDown();
        } else if (game.review.open) {
            game.review.close();
        } else if (yard.canResume) {
            yard.undo();
        } else {
            return false;
        }
        return true;
    }

    function handleOwn(event: KeyEvent, letter: string): bool {
        if (event.key === Qt.Key_Left || event.key === Qt.Key_Up) {
            view.stepFocus(-1);
        } else if (event.key === Qt.Key_Right || event.key === Qt.Key_Down) {
            view.stepFocus(1);
        } else if (event.isAutoRepeat) {
            return false;
        } else if (letter === "P" && game.review.open) {
            replay.toggle();
        } else if (/^[AD0-9]$/.test(letter)) {
            yard.tap(letter);
        } else {
            return false;
        }
        return true;
    }

    function code(): string {
        return yard.code;
    }

    function read(text: string): string {
        return game.library.playCode(text);
    }

    viewport: view
    onUndoWanted: held => yard.undo(held)
    onRedoWanted: held => yard.redo(held)
    onRestartWanted: yard.restart()
    onHintWanted: game.hints.ask()
}
