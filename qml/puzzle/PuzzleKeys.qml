import QtQuick
import ShuntingYard

GameKeys {
    signal stepped(point step, bool shifted)
    signal spacePressed
    signal digitPressed(int digit)

    function handleOwn(event: KeyEvent, letter: string): bool {
        const step = Keyboard.stepOf(event.key);
        if (step.x !== 0 || step.y !== 0) {
            stepped(step, (event.modifiers & Qt.ShiftModifier) !== 0);
        } else if (event.key === Qt.Key_Space && !event.isAutoRepeat) {
            spacePressed();
        } else if (/^[1-9]$/.test(letter) && !event.isAutoRepeat) {
            digitPressed(Number(letter));
        } else {
            return false;
        }
        return true;
    }
}
