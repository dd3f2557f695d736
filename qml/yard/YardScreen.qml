pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

RailScreen {
    id: screen

    readonly property YardGame game: model as YardGame
    readonly property YardModel yard: game.yard

    rails: yard
    ending: view.busy
    cleared: view.scene.trainGone
    trophy: game.mode === YardGame.Run && game.run.level <= 3 ? signpost : null
    lessonTitle: game.fittingLesson > 0 ? game.lessons.titleOf(game.fittingLesson) : ""
    onLessonWanted: game.lessons.stepAsideFor(game.fittingLesson)

    readonly property Component signpost: Component {
        Legend {
            objectName: "signpost"
            text: qsTr("Your engine is waiting on the map, in the top corner, to take you along the Branch Line.")

            Glyph {
                anchors.fill: parent
                anchors.margins: 4
                name: "map"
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
        shell: screen.shell
        game: screen.objectName
    }

    YardView {
        id: view

        objectName: "yardView"
        anchors.fill: parent
        yard: screen.yard
        room: screen.boardRoom
        won: view.scene.trainGone
        markedFrom: screen.game.markedFrom
        markedTo: screen.game.markedTo
    }

    OnDemand {
        wanted: view.maxZoom > 1 && (view.geometry.pitch < 23 || view.zoom > 1) && screen.yard.playing

        ZoomButtons {
            x: view.geometry.tall ? 4 : view.width - width - 4
            y: view.geometry.tall ? screen.boardRoom.height - height - 4 : 4
            viewport: view
            upright: view.geometry.tall
        }
    }

    // The run's report.
    OnDemand {
        wanted: screen.game.run.ended

        Rectangle {
            z: 2
            width: view.width
            height: view.height
            color: Theme.shade

            ReportCard {
                anchors.centerIn: parent
                game: screen.game
                room: Qt.size(view.width, view.height)
            }
        }
    }
}
