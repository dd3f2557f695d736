import QtQuick
import ShuntingYard

// What each key does in the yard.
QtObject {
    id: keys

    required property YardGame game
    required property YardView view
    required property MessageLine messages
    required property Replay replay
    required property Sheets sheets
    required property Notices notices
    required property ReportCard report
    readonly property YardModel yard: game.yard

    signal proceeded

    // Takes back the newest thing that is in the way. False if nothing is.
    function back(): bool {
        if (yard.phase === YardModel.Dealing) {
            yard.cancel();
        } else if (game.hints.thinking) {
            game.hints.dismiss();
        } else if (yard.pickedWagon > 0) {
            yard.putDown();
        } else if (game.review.open) {
            game.review.close();
        } else if (report.canResume) {
            yard.undo();
        } else if (notices.text !== "") {
            notices.dismiss();
        } else {
            return false;
        }
        return true;
    }

    function handleShortcut(letter: string, shifted: bool, held: bool): bool {
        if (letter === "Y" || letter === "Z") {
            return handleLetter(letter === "Y" || shifted ? "Y" : "U", held);
        } else if (letter === "C") {
            Platform.copy(yard.code);
            messages.say(qsTr("The code is copied"), false);
        } else if (letter === "V" && !held) {
            messages.say(game.library.playCode(Platform.pasted()), true);
        } else {
            return false;
        }
        return true;
    }

    function handleLetter(letter: string, held: bool): bool {
        if (letter === "U") {
            yard.undo(held);
        } else if (letter === "Y") {
            yard.redo(held);
        } else if (held) {
            return false;
        } else if (letter === "R") {
            yard.restart();
        } else if (letter === "H") {
            game.hints.ask();
        } else if (letter === "M") {
            sheets.open("menu");
        } else if (letter === "P" && game.review.open) {
            replay.toggle();
        } else if (/^[AD0-9]$/.test(letter)) {
            yard.tap(letter);
        } else {
            return false;
        }
        return true;
    }

    function handle(event: KeyEvent): bool {
        const key = event.key;
        const letter = Keyboard.letterOf(key, event.text, event.nativeScanCode);
        if (event.modifiers & (Qt.AltModifier | Qt.MetaModifier)) {
            return false;
        } else if (event.modifiers & Qt.ControlModifier) {
            return handleShortcut(letter, (event.modifiers & Qt.ShiftModifier) !== 0, event.isAutoRepeat);
        } else if (key === Qt.Key_Return || key === Qt.Key_Enter) {
            if (!event.isAutoRepeat) {
                proceeded();
            }
        } else if (key === Qt.Key_Escape || key === Qt.Key_Back) {
            return event.isAutoRepeat || back();
        } else if (key === Qt.Key_F1) {
            sheets.open("rules");
        } else if (key === Qt.Key_Left || key === Qt.Key_Up) {
            view.stepFocus(-1);
        } else if (key === Qt.Key_Right || key === Qt.Key_Down) {
            view.stepFocus(1);
        } else if (key === Qt.Key_Plus || key === Qt.Key_Equal || key === Qt.Key_Minus) {
            view.zoomBy(key === Qt.Key_Minus ? 1 / 1.5 : 1.5);
        } else {
            return handleLetter(letter, event.isAutoRepeat);
        }
        return true;
    }
}
