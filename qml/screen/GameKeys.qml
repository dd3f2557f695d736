import QtQuick
import ShuntingYard

// The keys and commands that every screen shares. A game adds its own keys by defining handleOwn.
QtObject {
    id: keys

    required property SheetStack sheets
    // The station and the map have none.
    readonly property GameModel model: sheets.shell.games.modelOf(sheets.game)
    property Replay replay: null
    // For a board that can be zoomed.
    property Viewport viewport: null

    function handleOwn(event: KeyEvent, letter: string): bool {
        return false;
    }

    // Takes back the newest thing that is in the way. False if nothing is.
    function back(): bool {
        return model.back();
    }

    function proceed(): void {
        model.proceed();
    }

    function travel(forward: bool, held: bool): void {
        replay?.stop();
        forward ? model.redo(held) : model.undo(held);
    }

    function hint(): void {
        if (model.status.canHint) {
            model.status.hintPrice === "" ? model.askHint() : sheets.open("price");
        }
    }

    function closeNotice(): bool {
        const shown = sheets.shell.notices.text !== "";
        sheets.shell.notices.dismiss();
        return shown;
    }

    function handleShortcut(letter: string, shifted: bool, held: bool): bool {
        if (letter === "V" && !held) {
            sheets.remark.say(sheets.paste(), true);
        } else if (model === null) {
            return false;
        } else if (letter === "Y" || letter === "Z") {
            travel(letter === "Y" || shifted, held);
        } else if (letter === "C") {
            Platform.copy(model.code);
            sheets.remark.say(qsTr("Code copied"), false);
        } else {
            return false;
        }
        return true;
    }

    function handleLetter(letter: string, held: bool): bool {
        if (letter === "M" && !held) {
            sheets.open("menu");
        } else if (letter === "G" && !held) {
            sheets.shell.games.current = "map";
        } else if (model === null) {
            return false;
        } else if (letter === "U" || letter === "Y") {
            travel(letter === "Y", held);
        } else if (held) {
            return false;
        } else if (letter === "R") {
            model.restart();
        } else if (letter === "H") {
            hint();
        } else if (letter === "P" && model.status.replaying) {
            replay.toggle();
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
        } else if (key === Qt.Key_Return || key === Qt.Key_Enter || (key === Qt.Key_Space && model?.status.over)) {
            if (!event.isAutoRepeat) {
                keys.proceed();
            }
        } else if (key === Qt.Key_Escape || key === Qt.Key_Back) {
            return event.isAutoRepeat || keys.back() || closeNotice() || sheets.shell.games.back();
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
