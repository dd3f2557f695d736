import QtQuick
import ShuntingYard

// Every game's six buttons. In a replay the first three run it.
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
        directed: true
        glyph: bar.status.replaying ? "step-back" : "undo"
        //: "Back" goes one move back in a replay.
        text: bar.status.replaying ? qsTr("Back") : qsTr("Undo")
        enabled: bar.status.canUndo
        onClicked: bar.keys.travel(false, false)
    }

    ActionButton {
        objectName: "redo"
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
        glyph: bar.forHint?.glyph ?? (!bar.status.replaying ? "hint" : playing ? "pause" : "play")
        //: "Play" starts a replay.
        text: bar.forHint?.text ?? (!bar.status.replaying ? qsTr("Hint") : playing ? qsTr("Pause") : qsTr("Play", "replay"))
        enabled: bar.forHint !== null || bar.status.replaying || bar.status.canHint
        onClicked: bar.forHint ? bar.forHint.triggered() : bar.status.replaying ? bar.keys.replay.toggle() : bar.keys.hint()
    }

    ActionButton {
        objectName: bar.forRestart?.name ?? "restart"
        glyph: bar.forRestart?.glyph ?? "restart"
        text: bar.forRestart?.text ?? qsTr("Restart")
        enabled: bar.forRestart !== null || bar.status.canRestart
        onClicked: bar.forRestart ? bar.forRestart.triggered() : bar.keys.model.restart()
    }

    PageButton {
        page: "rules"
        text: qsTr("Rules")
        sheets: bar.keys.sheets
    }

    ActionButton {
        objectName: bar.forMenu?.name ?? "menu"
        glyph: bar.forMenu?.glyph ?? "menu"
        text: bar.forMenu?.text ?? qsTr("Menu")
        onClicked: bar.forMenu ? bar.forMenu.triggered() : bar.keys.sheets.open("menu")
    }
}
