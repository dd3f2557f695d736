pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The screen of a game on rails, with its review and replay.
GameScreen {
    id: screen

    required property RailModel rails
    // Stands on the desk while there is no review.
    property Item ticket: null
    readonly property MoveReview review: model.review

    readonly property Command switchLine: Command {
        name: "switchLine"
        glyph: screen.review.showsSolution ? "review" : "route"
        text: screen.review.showsSolution ? qsTr("Review") : qsTr("Solution")
        // The sheet tells the price first.
        onTriggered: screen.review.showsSolution ? screen.review.showOwnMoves()
                   : screen.model.solutionCosts ? screen.sheets.open("solutions") : screen.review.showSolution()
    }

    readonly property MoveStrip strip: MoveStrip {
        anchors.fill: parent
        review: screen.review
    }

    forRestart: review.open && review.hasOwnMoves ? switchLine : null
    replay.interval: Math.max(500, Theme.ms(900))
    leastDeskWidth: 0
    boardStays: true
    tools: review.open ? strip : ticket
    toolsWish: review.open ? strip.implicitHeight + Theme.gap + desk.line.lineHeight : ticket?.implicitHeight ?? 0

    Connections {
        target: screen.rails

        function onChanged(): void {
            screen.replay.interrupt();
        }
    }
}
