import QtQuick
import ShuntingYard

// Every game's five buttons. In a replay the first three run it.
ActionRow {
    id: bar

    required property GameKeys keys
    // These take the places of Hint, Restart and Menu.
    property Command forHint: null
    property Command forRestart: null
    property Command forMenu: null
    readonly property GameStatusView status: keys.model.status

    ActionButton {
        objectName: "undo"
        pad: "LB"
        directed: true
        glyph: bar.status.replaying ? "step-back" : "undo"
        //: "Back" goes one move back in a replay.
        text: bar.status.replaying ? qsTr("Back") : qsTr("Undo")
        enabled: bar.status.canUndo
        onClicked: bar.keys.travel(false, false)
    }

    ActionButton {
        objectName: "redo"
        pad: "RB"
        directed: true
        glyph: bar.status.replaying ? "step" : "redo"
        //: "Step" plays one move of a replay.
        text: bar.status.replaying ? qsTr("Step") : qsTr("Redo")
        enabled: bar.status.canRedo
        onClicked: bar.keys.travel(true, false)
    }

    ActionButton {
        readonly property bool playing: bar.keys.replay?.running ?? false

        objectName: bar.forHint?.name ?? (bar.status.replaying ? "playPause" : "hint")
        pad: bar.forHint === null && !bar.status.replaying ? "Y" : ""
        glyph: bar.forHint?.glyph ?? (!bar.status.replaying ? "hint" : playing ? "pause" : "play")
        //: "Play" starts a replay.
        text: bar.forHint?.text ?? (!bar.status.replaying ? qsTr("Hint") : playing ? qsTr("Pause") : qsTr("Play", "replay"))
        enabled: bar.forHint !== null || bar.status.replaying || bar.status.canHint
        onClicked: bar.forHint ? bar.forHint.triggered() : bar.status.replaying ? bar.keys.replay.toggle() : bar.keys.hint()
    }

    ActionButton {
        objectName: bar.forRestart?.name ?? "restart"
        pad: bar.forRestart === null ? "LS" : ""
        glyph: bar.forRestart?.glyph ?? "restart"
        text: bar.forRestart?.text ?? qsTr("Restart")
        // The result card may have that button.
        enabled: bar.forRestart !== null || (bar.status.canRestart && bar.status.againText === "")
        onClicked: bar.forRestart ? bar.forRestart.triggered() : bar.keys.model.restart()
    }

    ActionButton {
        objectName: bar.forMenu?.name ?? "menu"
        pad: bar.forMenu === null ? "Start" : ""
        glyph: bar.forMenu?.glyph ?? "menu"
        text: bar.forMenu?.text ?? qsTr("Menu")
        onClicked: bar.forMenu ? bar.forMenu.triggered() : bar.keys.sheets.open("menu")
    }
}
