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

    // The title of a lesson that fits the mistake in sight, or empty.
    property string lessonTitle
    readonly property OnDemand strip: OnDemand {
        wanted: screen.review.open

        MoveStrip {
            anchors.fill: parent
            review: screen.review
            lessonTitle: screen.lessonTitle
            onLessonWanted: screen.lessonWanted()
        }
    }

    signal lessonWanted

    forRestart: review.open && review.hasOwnMoves ? switchLine : null
    replay.interval: Math.max(500, Theme.ms(900))
    leastDeskWidth: 0
    boardStays: true
    tools: review.open ? strip.made : ticket
    toolsWish: review.open ? (strip.made?.implicitHeight ?? 0) + Theme.gap + desk.line.lineHeight : ticket?.implicitHeight ?? 0

    Connections {
        target: screen.rails

        function onChanged(): void {
            screen.replay.interrupt();
        }
    }
}
