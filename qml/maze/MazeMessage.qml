import QtQuick
import QtQuick.Layouts
import ShuntingYard

// One message at a time: why that did not work, a hint, how the run ended, or what to do next.
ColumnLayout {
    id: line

    required property MazeGame game
    readonly property Remark remark: Remark {}
    readonly property string problem: remark.text !== "" ? (remark.bad ? remark.text : "")
                                    : game.editing ? game.editor.refusal
                                    : game.maze.refusal || game.run.crash
    readonly property string advice: {
        if (game.editing) {
            return patience.overdue ? qsTr("Looking for the fewest arrows…") : game.editor.verdict;
        }
        if (game.run.open) {
            return qsTr("Drag the slider to see any step again");
        }
        return game.hints.message || game.maze.note
            || (game.maze.placed > 0 ? qsTr("Tap one of your arrows to take it back")
                                     : qsTr("Choose an arrow, then tap an empty square"));
    }

    spacing: 4

    Patience {
        id: patience
        busy: line.game.editing && line.game.editor.checking
    }

    Connections {
        target: line.game

        function onChanged(): void {
            line.remark.clear();
        }
    }

    Complaint {
        objectName: "problem"
        text: line.problem
    }

    Paragraph {
        id: words
        objectName: "message"
        visible: line.problem === ""
        text: line.remark.text || line.advice
        font.pixelSize: line.width < 340 ? Math.round(Theme.bodyText * 0.93) : Theme.bodyText
        onTextChanged: if (visible) Voice.read(words)
    }

    Progress {
        objectName: "progress"
        Layout.fillWidth: true
        visible: patience.overdue
        onPolled: value = line.game.editor.progress()
    }
}
