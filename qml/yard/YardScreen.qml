import QtQuick
import ShuntingYard

// The yard with its bars, cards and sheets.
FocusScope {
    id: screen

    required property YardGame game
    required property GameSettings settings
    required property LanguageChoice language
    required property Notices notices
    readonly property YardModel yard: game.yard
    // The buttons stand in the top bar, or down the side if large text needs all of that, or below.
    readonly property bool sideBar: width > height && width < 330 * Theme.textScale + 6 * Theme.touch
    readonly property bool oneBar: width > height && !sideBar
    readonly property real freeWidth: width - (sideBar ? actions.width : 0)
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

    // Or a screen reader could press what lies under a sheet.
    enabled: !sheets.covering

    Keys.onPressed: event => event.accepted = keys.handle(event)

    Connections {
        target: screen.game.narrator

        function onSaid(sentence: string): void {
            Voice.say(sentence);
        }
    }

    YardKeys {
        id: keys
        game: screen.game
        view: view
        messages: messageLine
        replay: replay
        sheets: sheets
        notices: screen.notices
        report: report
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
        language: screen.language
        onSolutionWanted: replay.playSolution()
    }

    YardView {
        id: view

        readonly property bool coachPointsAtWagon: screen.yard.pickedWagon === 0

        objectName: "yardView"
        anchors.top: banner.bottom
        anchors.bottom: strip.top
        anchors.left: parent.left
        width: screen.freeWidth
        yard: screen.yard
        bottomInset: messageLine.visible ? messageLine.height : 0
        markedFrom: screen.game.hints.from || screen.game.review.betterFrom
                    || (coachPointsAtWagon ? screen.game.coach.track : "")
        markedTo: screen.game.hints.from ? screen.game.hints.to
                : screen.game.review.betterTo || (coachPointsAtWagon ? "" : screen.game.coach.track)
    }

    ZoomButtons {
        x: view.x + (view.geometry.tall ? 4 : view.width - width - 4)
        y: view.geometry.tall ? messageLine.y - height - 4 : view.y + 4
        visible: view.maxZoom > 1 && (view.geometry.pitch < 23 || view.zoom > 1) && screen.yard.phase === YardModel.Playing
        viewport: view
        upright: view.geometry.tall
    }

    MessageLine {
        id: messageLine
        anchors.bottom: view.bottom
        x: view.x
        width: view.width
        visible: !banner.visible || height < view.height / 2
        game: screen.game
    }

    // It stands at the far end, so that the train draws out from behind it.
    ResultCard {
        x: view.x + (view.geometry.tall ? (view.width - width) / 2
                                        : Math.max(Theme.gap, view.width * 0.34 - width / 2))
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
            id: report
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
        x: view.x
        y: (screen.oneBar || screen.sideBar ? parent.height : actions.y) - height
        width: view.width
        height: visible ? implicitHeight : 0
        visible: screen.game.review.open
        review: screen.game.review
    }

    NoticeBanner {
        id: banner
        anchors.top: header.bottom
        x: view.x
        width: view.width
        notices: screen.notices
        tallest: (screen.height - header.height) / 2
    }

    Item {
        id: header
        x: view.x
        width: view.width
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
            width: Math.min(Math.max(420 * Theme.textScale, oneRowWidth),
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
        y: screen.sideBar ? 0 : screen.oneBar ? (header.height - 2 - height) / 2 : parent.height - height
        game: screen.game
        replay: replay
        upright: screen.sideBar
        room: screen.sideBar ? screen.height
            : screen.oneBar ? Math.min(screen.width * 0.5, 560 * Theme.textScale) : screen.width
        fillsRoom: !screen.oneBar
        onRulesWanted: sheets.open("rules")
        onMenuWanted: sheets.open("menu")
    }
}
