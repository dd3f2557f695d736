pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The yard with its bars, cards and sheets.
GameScreen {
    id: screen

    readonly property YardGame game: shell.games.yard
    readonly property YardModel yard: game.yard

    // What Return, or a card's main button, leads to.
    function proceed(): void {
        if (game.review.open) {
            game.review.close();
        } else if (yard.phase === YardModel.Ended) {
            yard.newRun();
        } else if (yard.phase !== YardModel.Solved) {
            return;
        } else if (yard.mode === YardModel.Run) {
            yard.nextLevel();
        } else if (yard.mode === YardModel.Practice) {
            game.library.practiseAnother();
        } else {
            sheets.open(yard.mode === YardModel.Own ? "editor" : "menu");
        }
    }

    heading: qsTr("Shunting Yard")
    title: [qsTr("Shunting Yard - Level %1").arg(yard.level), qsTr("Shunting Yard - Daily yard"),
            qsTr("Shunting Yard - Practice"), qsTr("Shunting Yard - Own yard")][yard.mode]
    sheets: pages
    onVisibleChanged: replay.stop()

    status: StatusBar {
        game: screen.game
    }

    actions: ActionBar {
        game: screen.game
        replay: replay
        sheets: pages
    }

    keys: YardKeys {
        game: screen.game
        view: view
        remark: messageLine.remark
        replay: replay
        sheets: pages
        onProceeded: screen.proceed()
    }

    Connections {
        target: screen.game.narrator

        function onSaid(sentence: string): void {
            Voice.say(sentence);
        }
    }

    Replay {
        id: replay
        game: screen.game
    }

    Sheets {
        id: pages
        shell: screen.shell
        onSolutionWanted: replay.playSolution()
    }

    YardView {
        id: view

        readonly property bool coachPointsAtWagon: screen.yard.pickedWagon === 0

        objectName: "yardView"
        width: parent.width
        height: strip.y
        yard: screen.yard
        bottomInset: messageLine.visible ? messageLine.height : 0
        markedFrom: screen.game.hints.from || screen.game.review.betterFrom
                    || (coachPointsAtWagon ? screen.game.coach.track : "")
        markedTo: screen.game.hints.from ? screen.game.hints.to
                : screen.game.review.betterTo || (coachPointsAtWagon ? "" : screen.game.coach.track)
    }

    ZoomButtons {
        x: view.geometry.tall ? 4 : view.width - width - 4
        y: view.geometry.tall ? messageLine.y - height - 4 : 4
        visible: view.maxZoom > 1 && (view.geometry.pitch < 23 || view.zoom > 1) && screen.yard.phase === YardModel.Playing
        viewport: view
        upright: view.geometry.tall
    }

    MessageLine {
        id: messageLine
        anchors.bottom: view.bottom
        width: parent.width
        visible: !screen.showsNotice || height < view.height / 2
        game: screen.game
    }

    // It stands at the far end, so that the train draws out from behind it.
    OnDemand {
        wanted: screen.yard.phase === YardModel.Solved && !screen.yard.practising

        ResultCard {
            x: view.geometry.tall ? (view.width - width) / 2 : Math.max(Theme.gap, view.width * 0.34 - width / 2)
            y: view.geometry.tall ? view.height - height - Theme.gap : (view.height - height) / 2
            game: screen.game
            room: Qt.size(view.width, view.height)
            onProceeded: screen.proceed()
        }
    }

    OnDemand {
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

    BusyCard {
        readonly property bool preparing: screen.yard.phase === YardModel.Dealing

        anchors.centerIn: view
        room: Qt.size(view.width, view.height)
        busy: preparing || screen.game.hints.thinking
        text: qsTr("Looking for the shortest way…")
        onPolled: progress = preparing ? screen.yard.progress() : screen.game.hints.progress()
        onCancelled: preparing ? screen.yard.cancel() : screen.game.hints.dismiss()
    }

    MoveStrip {
        id: strip
        y: parent.height - height
        width: parent.width
        height: visible ? implicitHeight : 0
        visible: screen.game.review.open
        review: screen.game.review
    }
}
