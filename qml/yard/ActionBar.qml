import QtQuick
import ShuntingYard

// In a review, the buttons run the replay.
ActionRow {
    id: bar

    required property YardGame game
    required property Replay replay
    required property SheetStack sheets
    readonly property YardModel yard: game.yard
    readonly property YardReview review: game.review

    TravelButton {
        replays: bar.review.open
        enabled: bar.yard.canUndo
        onClicked: bar.yard.undo()
    }

    TravelButton {
        forward: true
        replays: bar.review.open
        enabled: bar.yard.canRedo
        onClicked: bar.yard.redo()
    }

    HintButton {
        replays: bar.review.open
        playing: bar.replay.running
        enabled: bar.review.open || bar.yard.phase === YardModel.Playing
        onClicked: bar.review.open ? bar.replay.toggle() : bar.game.hints.ask()
    }

    ActionButton {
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

    PageButton {
        page: "rules"
        sheets: bar.sheets
    }

    ActionButton {
        objectName: bar.review.open ? "done" : "menu"
        glyph: bar.review.open ? "check" : "menu"
        text: bar.review.open ? qsTr("Done") : qsTr("Menu")
        onClicked: bar.review.open ? bar.review.close() : bar.sheets.open("menu")
    }
}
