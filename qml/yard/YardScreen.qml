pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

RailScreen {
    id: screen

    readonly property YardGame game: model as YardGame
    readonly property YardModel yard: game.yard

    rails: yard
    review: game.review
    ending: view.scene.moving
    cleared: view.scene.trainGone
    trophy: yard.mode === YardModel.Run && yard.level <= 3 ? signpost : null

    readonly property Component signpost: Component {
        Legend {
            objectName: "signpost"
            text: qsTr("At the station, a goods train is waiting to take you along the Branch Line.")

            Glyph {
                anchors.fill: parent
                anchors.margins: 4
                name: "wagon"
                color: Theme.accent
            }
        }
    }

    keys: YardKeys {
        yard: screen.yard
        view: view
        replay: screen.replay
        sheets: pages
    }

    SheetStack {
        id: pages
        source: Qt.resolvedUrl("Sheets.qml")
        shell: screen.shell
        model: screen.model
        onSolutionWanted: screen.replay.playSolution()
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
                game: screen.game
                sheets: pages
                room: Qt.size(view.width, view.height)
            }
        }
    }
}
