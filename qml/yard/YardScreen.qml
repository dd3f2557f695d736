import QtQuick
import ShuntingYard

// The yard with its bars, cards and sheets.
FocusScope {
    id: screen

    required property YardGame game
    required property GameSettings settings
    required property Notices notices
    readonly property YardModel yard: game.yard
    readonly property bool oneBar: width > height
    readonly property string title: [qsTr("Shunting Yard - Level %1").arg(yard.level),
                                     qsTr("Shunting Yard - Daily yard"),
                                     qsTr("Shunting Yard - Practice"),
                                     qsTr("Shunting Yard - Own yard")][yard.mode]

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

    Keys.onPressed: event => event.accepted = keys.handle(event)

    YardKeys {
        id: keys
        game: screen.game
        view: view
        messages: messageLine
        replay: replay
        sheets: sheets
        onProceeded: screen.proceed()
    }

    Replay {
        id: replay
        game: screen.game
    }

    Sheets {
        id: sheets
        game: screen.game
        settings: screen.settings
        onSolutionWanted: replay.playSolution()
    }

    YardView {
        id: view

        readonly property bool coachPointsAtWagon: screen.yard.pickedWagon === 0

        objectName: "yardView"
        anchors.top: banner.bottom
        anchors.bottom: strip.top
        width: parent.width
        yard: screen.yard
        bottomInset: messageLine.height
        markedFrom: screen.game.hints.from || screen.game.review.betterFrom
                    || (coachPointsAtWagon ? screen.game.coach.track : "")
        markedTo: screen.game.hints.from ? screen.game.hints.to
                : screen.game.review.betterTo || (coachPointsAtWagon ? "" : screen.game.coach.track)
    }

    ZoomButtons {
        x: view.geometry.tall ? 4 : screen.width - width - 4
        y: view.geometry.tall ? messageLine.y - height - 4 : view.y + 4
        visible: view.maxZoom > 1 && (view.geometry.pitch < 23 || view.zoom > 1) && screen.yard.phase === YardModel.Playing
        viewport: view
        upright: view.geometry.tall
    }

    MessageLine {
        id: messageLine
        anchors.bottom: view.bottom
        width: parent.width
        game: screen.game
    }

    // It stands at the far end, so that the train draws out from behind it.
    ResultCard {
        x: view.geometry.tall ? (screen.width - width) / 2
                              : Math.max(Theme.gap, screen.width * 0.34 - width / 2)
        y: view.y + (view.geometry.tall ? view.height - height - Theme.gap : (view.height - height) / 2)
        visible: screen.yard.phase === YardModel.Solved && !screen.yard.practising
        game: screen.game
        room: Qt.size(view.width, view.height)
        onProceeded: screen.proceed()
    }

    Rectangle {
        anchors.fill: view
        visible: screen.yard.phase === YardModel.Ended
        color: Theme.shade

        ReportCard {
            anchors.centerIn: parent
            yard: screen.yard
            room: Qt.size(view.width, view.height)
        }
    }

    BusyCard {
        anchors.centerIn: view
        game: screen.game
        room: Qt.size(view.width, view.height)
    }

    MoveStrip {
        id: strip
        anchors.bottom: screen.oneBar ? parent.bottom : actions.top
        width: parent.width
        height: visible ? implicitHeight : 0
        visible: screen.game.review.open
        review: screen.game.review
    }

    NoticeBanner {
        id: banner
        anchors.top: header.bottom
        width: parent.width
        notices: screen.notices
    }

    Item {
        id: header
        width: parent.width
        height: Math.max(status.height, screen.oneBar ? actions.height : 0) + Theme.gap + 2

        Heading {
            id: name
            anchors.left: parent.left
            anchors.leftMargin: Theme.margin + 4
            anchors.verticalCenter: parent.verticalCenter
            visible: screen.width > 1200 * Theme.textScale
            text: qsTr("Shunting Yard")
            color: Theme.barInk
        }

        StatusBar {
            id: status
            anchors.left: parent.left
            anchors.leftMargin: name.visible ? Math.min((parent.width - width) / 2, parent.width - width - actions.width - Theme.margin) : Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            anchors.verticalCenterOffset: -1
            width: Math.min(420 * Theme.textScale,
                            parent.width - 2 * Theme.gap - (screen.oneBar ? actions.width : 0))
            game: screen.game
        }

        Rectangle {
            anchors.bottom: parent.bottom
            width: parent.width
            height: 2
            color: Theme.brass
        }
    }

    ActionBar {
        id: actions
        anchors.right: parent.right
        anchors.rightMargin: screen.oneBar ? 4 : 0
        y: screen.oneBar ? (header.height - 2 - height) / 2 : parent.height - height
        game: screen.game
        replay: replay
        room: screen.oneBar ? Math.min(screen.width * 0.5, 440 * Theme.textScale) : screen.width
        fillsRoom: !screen.oneBar
        onRulesWanted: sheets.open("rules")
        onMenuWanted: sheets.open("menu")
    }
}
