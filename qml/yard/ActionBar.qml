pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The buttons that are always at hand; in a review they run the replay. They show their names if
// all of them fit.
Grid {
    id: bar

    required property YardGame game
    required property Replay replay
    required property real room
    property bool fillsRoom: false
    property bool upright: false
    readonly property YardModel yard: game.yard
    readonly property YardReview review: game.review
    readonly property real widestLabel: Math.max(undo.labelWidth, redo.labelWidth, hint.labelWidth,
                                                 restart.labelWidth, rules.labelWidth,
                                                 menu.labelWidth) + 4
    readonly property real share: Math.floor(room / children.length)
    readonly property bool labelled: !upright && widestLabel <= share

    signal rulesWanted
    signal menuWanted

    component Action: BarButton {
        width: bar.upright ? Theme.touch + Theme.gap
             : bar.fillsRoom ? bar.share
             : Math.max(Theme.touch, Math.min(bar.share, bar.widestLabel + Theme.margin))
        height: bar.upright ? bar.share : implicitHeight
        labelled: bar.labelled
    }

    columns: upright ? 1 : children.length

    Action {
        id: undo
        objectName: "undo"
        directed: true
        glyph: bar.review.open ? "step-back" : "undo"
        //: "Back" steps one move back in a replay.
        text: bar.review.open ? qsTr("Back") : qsTr("Undo")
        enabled: bar.yard.canUndo
        onClicked: bar.yard.undo()
    }

    Action {
        id: redo
        objectName: "redo"
        directed: true
        glyph: bar.review.open ? "step" : "redo"
        //: "Step" plays one move of a replay.
        text: bar.review.open ? qsTr("Step") : qsTr("Redo")
        enabled: bar.yard.canRedo
        onClicked: bar.yard.redo()
    }

    Action {
        id: hint
        objectName: bar.review.open ? "playPause" : "hint"
        glyph: !bar.review.open ? "hint" : bar.replay.running ? "pause" : "play"
        //: "Play" starts a replay.
        text: !bar.review.open ? qsTr("Hint") : bar.replay.running ? qsTr("Pause") : qsTr("Play", "replay")
        enabled: bar.review.open || bar.yard.phase === YardModel.Playing
        onClicked: bar.review.open ? bar.replay.toggle() : bar.game.hints.ask()
    }

    Action {
        id: restart

        readonly property bool switches: bar.review.open && bar.review.hasOwnMoves

        objectName: switches ? "switchLine" : "restart"
        glyph: !switches ? "restart" : bar.review.showsSolution ? "review" : "route"
        text: !switches ? qsTr("Restart") : bar.review.showsSolution ? qsTr("Review") : qsTr("Solution")
        enabled: switches || (bar.yard.moves > 0 && bar.yard.phase !== YardModel.Ended)
        onClicked: {
            if (!bar.review.open) {
                bar.yard.restart();
            } else if (switches && bar.review.showsSolution) {
                bar.review.showOwnMoves();
            } else {
                bar.replay.playSolution();
            }
        }
    }

    Action {
        id: rules
        objectName: "rules"
        glyph: "rules"
        text: qsTr("Rules")
        onClicked: bar.rulesWanted()
    }

    Action {
        id: menu
        objectName: bar.review.open ? "done" : "menu"
        glyph: bar.review.open ? "check" : "menu"
        text: bar.review.open ? qsTr("Done") : qsTr("Menu")
        onClicked: bar.review.open ? bar.review.close() : bar.menuWanted()
    }
}
