pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

GameScreen {
    id: screen

    readonly property YardGame game: model as YardGame
    readonly property YardModel yard: game.yard
    readonly property YardReview review: game.review

    readonly property Command switchLine: Command {
        name: "switchLine"
        glyph: screen.review.showsSolution ? "review" : "route"
        text: screen.review.showsSolution ? qsTr("Review") : qsTr("Solution")
        onTriggered: screen.review.showsSolution ? screen.review.showOwnMoves() : player.playSolution()
    }

    readonly property Command done: Command {
        name: "done"
        glyph: "check"
        text: qsTr("Done")
        onTriggered: screen.review.close()
    }

    forRestart: review.open && review.hasOwnMoves ? switchLine : null
    forMenu: review.open ? done : null
    leastDeskWidth: 0
    tools: review.open ? strip : null
    toolsWish: review.open ? strip.implicitHeight + Theme.gap : 0
    ending: view.scene.moving
    cleared: view.scene.trainGone

    keys: YardKeys {
        yard: screen.yard
        view: view
        replay: player
        sheets: pages
    }

    readonly property MoveStrip strip: MoveStrip {
        anchors.fill: parent
        review: screen.review
    }

    YardReplay {
        id: player
        game: screen.game
    }

    Sheets {
        id: pages
        shell: screen.shell
        model: screen.model
        onSolutionWanted: player.playSolution()
    }

    YardView {
        id: view

        readonly property bool coachPointsAtWagon: screen.yard.pickedWagon === 0

        objectName: "yardView"
        anchors.fill: parent
        yard: screen.yard
        room: screen.boardRoom
        markedFrom: screen.game.hints.from || screen.game.review.betterFrom
                    || (coachPointsAtWagon ? screen.game.coach.track : "")
        markedTo: screen.game.hints.from ? screen.game.hints.to
                : screen.game.review.betterTo || (coachPointsAtWagon ? "" : screen.game.coach.track)
    }

    ZoomButtons {
        x: view.geometry.tall ? 4 : view.width - width - 4
        y: view.geometry.tall ? screen.boardRoom.height - height - 4 : 4
        visible: view.maxZoom > 1 && (view.geometry.pitch < 23 || view.zoom > 1) && screen.yard.phase === YardModel.Playing
        viewport: view
        upright: view.geometry.tall
    }

    // The run's report.
    OnDemand {
        z: 2
        wanted: screen.yard.phase === YardModel.Ended

        Rectangle {
            width: view.width
            height: view.height
            color: Theme.shade

            ReportCard {
                anchors.centerIn: parent
                yard: screen.yard
                room: Qt.size(view.width, view.height)
            }
        }
    }
}
