import QtQuick
import ShuntingYard

GameKeys {
    id: keys

    required property PuzzleModel puzzle
    required property PuzzleDesk desk

    signal stepped(point step, bool shifted)
    signal spacePressed
    signal digitPressed(int digit)

    function back(): bool {
        return puzzle.letGo();
    }

    function code(): string {
        return puzzle.code;
    }

    function read(text: string): string {
        return puzzle.openText(text);
    }

    function handleOwn(event: KeyEvent, letter: string): bool {
        const step = stepOf(event.key);
        if (step.x !== 0 || step.y !== 0) {
            stepped(step, (event.modifiers & Qt.ShiftModifier) !== 0);
        } else if (event.key === Qt.Key_Space && !event.isAutoRepeat) {
            spacePressed();
        } else if (/^[1-9]$/.test(letter) && !event.isAutoRepeat) {
            digitPressed(Number(letter));
        } else {
            return desk.scroller.scrollByKey(event.key);
        }
        return true;
    }

    remark: desk.remark
    onUndoWanted: held => puzzle.undo(held)
    onRedoWanted: held => puzzle.redo(held)
    onRestartWanted: puzzle.restart()
    onHintWanted: puzzle.askHint()
}
