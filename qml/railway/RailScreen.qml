pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The screen of a game on rails, with its review and replay.
GameScreen {
    id: screen

    required property RailModel rails
    required property MoveReview review
    readonly property ReviewReplay replay: ReviewReplay {
        model: screen.model
        rails: screen.rails
        review: screen.review
    }

    readonly property Command switchLine: Command {
        name: "switchLine"
        glyph: screen.review.showsSolution ? "review" : "route"
        text: screen.review.showsSolution ? qsTr("Review") : qsTr("Solution")
        onTriggered: screen.review.showsSolution ? screen.review.showOwnMoves() : screen.replay.playSolution()
    }

    readonly property Command done: Command {
        name: "done"
        glyph: "check"
        text: qsTr("Done")
        onTriggered: screen.review.close()
    }

    readonly property MoveStrip strip: MoveStrip {
        anchors.fill: parent
        review: screen.review
    }

    forRestart: review.open && review.hasOwnMoves ? switchLine : null
    forMenu: review.open ? done : null
    leastDeskWidth: 0
    tools: review.open ? strip : null
    toolsWish: review.open ? strip.implicitHeight + Theme.gap + desk.line.lineHeight : 0
}
