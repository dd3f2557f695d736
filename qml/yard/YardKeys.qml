import QtQuick
import ShuntingYard

GameKeys {
    required property YardModel yard
    required property YardView view

    function handleOwn(event: KeyEvent, letter: string): bool {
        const step = Keyboard.stepOf(event.key);
        if (step.x !== 0 || step.y !== 0) {
            view.stepFocus(step.x + step.y);
        } else if (/^[AD0-9]$/.test(letter) && !event.isAutoRepeat) {
            yard.tap(letter);
        } else {
            return false;
        }
        return true;
    }

    viewport: view
}
