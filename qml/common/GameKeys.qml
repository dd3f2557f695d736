import QtQuick
import ShuntingYard

// The keys that every game shares. A game adds its own by defining the first four functions.
QtObject {
    id: keys

    required property SheetStack sheets
    // For a board that can be zoomed.
    property Viewport viewport: null
    // Where copying and pasting are answered.
    property Remark remark: null

    signal undoWanted(bool held)
    signal redoWanted(bool held)
    signal restartWanted
    signal hintWanted
    signal proceeded

    // Takes back the newest thing that is in the way. False if nothing is.
    function back(): bool {
        return false;
    }

    function handleOwn(event: KeyEvent, letter: string): bool {
        return false;
    }

    // What Ctrl+C copies.
    function code(): string {
        return "";
    }

    // Opens a pasted code. It gives what is wrong, or nothing.
    function read(text: string): string {
        return "";
    }

    // The way that an arrow key points, or (0, 0).
    function stepOf(key: int): point {
        return Qt.point(key === Qt.Key_Left ? -1 : key === Qt.Key_Right ? 1 : 0,
                        key === Qt.Key_Up ? -1 : key === Qt.Key_Down ? 1 : 0);
    }

    function closeNotice(): bool {
        const shown = sheets.shell.notices.text !== "";
        sheets.shell.notices.dismiss();
        return shown;
    }

    function handleShortcut(letter: string, shifted: bool, held: bool): bool {
        if (letter === "Y" || letter === "Z") {
            return handleLetter(letter === "Y" || shifted ? "Y" : "U", held);
        } else if (remark === null) {
            return false;
        } else if (letter === "C") {
            Platform.copy(keys.code());
            remark.say(qsTr("The code is copied"), false);
        } else if (letter === "V" && !held) {
            remark.say(keys.read(Platform.pasted()), true);
        } else {
            return false;
        }
        return true;
    }

    function handleLetter(letter: string, held: bool): bool {
        if (letter === "U") {
            undoWanted(held);
        } else if (letter === "Y") {
            redoWanted(held);
        } else if (held) {
            return false;
        } else if (letter === "R") {
            restartWanted();
        } else if (letter === "H") {
            hintWanted();
        } else if (letter === "M") {
            sheets.open("menu");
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
            return event.isAutoRepeat || keys.back() || closeNotice();
        } else if (key === Qt.Key_F1) {
            sheets.open("rules");
        } else if (key === Qt.Key_Plus || key === Qt.Key_Equal || key === Qt.Key_Minus) {
            viewport?.zoomBy(key === Qt.Key_Minus ? 1 / 1.5 : 1.5);
        } else {
            return keys.handleOwn(event, letter) || handleLetter(letter, event.isAutoRepeat);
        }
        return true;
    }
}
