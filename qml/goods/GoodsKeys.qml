import QtQuick
import ShuntingYard

GameKeys {
    required property GoodsView view

    function handleOwn(event: KeyEvent, letter: string): bool {
        const step = Keyboard.stepOf(event.key);
        if (step.x !== 0 || step.y !== 0) {
            view.stepFocus(step);
        } else if (/^[0-9]$/.test(letter)) {
            view.cycle(letter);
        } else {
            return false;
        }
        return true;
    }

    viewport: view
}
