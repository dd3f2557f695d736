import QtQuick
import ShuntingYard

// The buttons serve placing, the run or the editor, whichever is in sight.
ActionRow {
    id: bar

    required property MazeGame game
    required property Playback playback
    required property SheetStack sheets
    readonly property bool running: game.run.open

    function travel(by: int, held: bool): void {
        if (running) {
            playback.goTo(game.run.step + by);
        } else if (game.editing) {
            by < 0 ? game.editor.undo() : game.editor.redo();
        } else {
            by < 0 ? game.maze.undo(held) : game.maze.redo(held);
        }
    }

    TravelButton {
        replays: bar.running
        enabled: bar.running ? bar.game.run.step > 0 : bar.game.editing ? bar.game.editor.canUndo : bar.game.maze.canUndo
        onClicked: bar.travel(-1, false)
    }

    TravelButton {
        forward: true
        replays: bar.running
        enabled: bar.running ? bar.game.run.step < bar.game.run.length
               : bar.game.editing ? bar.game.editor.canRedo : bar.game.maze.canRedo
        onClicked: bar.travel(1, false)
    }

    HintButton {
        visible: !bar.game.editing
        replays: bar.running
        playing: bar.playback.running
        onClicked: bar.running ? bar.playback.toggle() : bar.game.hints.ask()
    }

    ActionButton {
        objectName: bar.running ? "speed" : "restart"
        visible: !bar.game.editing
        glyph: bar.running ? "speed-" + bar.playback.gear : "restart"
        text: bar.running ? qsTr("Speed") : qsTr("Restart")
        enabled: bar.running || bar.game.maze.placed > 0
        onClicked: bar.running ? bar.playback.shiftGear() : bar.game.maze.clear()
    }

    ActionButton {
        objectName: "playtest"
        visible: bar.game.editing
        glyph: "play"
        //: Plays the board that is being designed. Keep it short.
        text: qsTr("Test")
        onClicked: bar.game.playtest()
    }

    ActionButton {
        objectName: "openSave"
        visible: bar.game.editing
        glyph: "save"
        text: qsTr("Save")
        onClicked: bar.sheets.open("save")
    }

    PageButton {
        page: "rules"
        sheets: bar.sheets
    }

    PageButton {
        page: "menu"
        sheets: bar.sheets
    }
}
