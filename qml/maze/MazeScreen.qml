import QtQuick
import ShuntingYard

// Arrow Maze: the board, and beside or below it the desk.
GameScreen {
    id: screen

    readonly property MazeGame game: shell.games.maze
    readonly property bool wide: width > height
    readonly property real deskWidth: wide ? Math.min(380 * Theme.textScale, Math.max(276, room.width * 0.42)) : room.width - Theme.gap
    // Enough for a lesson's note, so that the board need not shift for it.
    readonly property real deskHeight: Math.min(desk.usualHeight + (Theme.textSize > 1.2 ? 0 : 1.3 * Theme.bodyText), room.height * 0.56)

    // What Return, or the card's main button, leads to.
    function proceed(): void {
        if (game.editing) {
            game.playtest();
        } else if (game.run.crash !== "") {
            game.run.close();
        } else if (!game.run.won) {
            playback.toggle();
        } else if (game.testing) {
            game.editing = true;
        } else if (game.maze.number > 0 || game.maze.grade > 0) {
            game.library.openNext();
        } else {
            sheets.open("boards");
        }
    }

    heading: qsTr("Arrow Maze")
    title: qsTr("Shunting Yard - Arrow Maze")
    sheets: pages
    onEnabledChanged: playback.stop()

    status: MazeStatus {
        game: screen.game
    }

    actions: MazeActions {
        id: buttons
        game: screen.game
        playback: playback
        sheets: pages
    }

    keys: MazeKeys {
        game: screen.game
        view: view
        playback: playback
        actions: buttons
        remark: desk.messages.remark
        sheets: pages
        onProceeded: screen.proceed()
    }

    Connections {
        target: screen.game.editing ? screen.game.editor : screen.game.maze

        function onSaid(sentence: string): void {
            Voice.say(sentence);
        }
    }

    Playback {
        id: playback
        run: screen.game.run
    }

    MazeSheets {
        id: pages
        shell: screen.shell
    }

    SignalBox {
        anchors.fill: parent
        leverPlace: Qt.rect(desk.x + desk.width * 0.1, 0, desk.width * 0.8, height - desk.y - desk.height - Theme.margin)
    }

    BoardView {
        id: view
        x: Theme.mirrored ? parent.width - width : 0
        width: screen.wide ? parent.width - desk.width - desk.anchors.rightMargin : parent.width
        height: screen.wide ? parent.height : desk.y
        visible: screen.game.editing || screen.game.maze.ready
        game: screen.game
        stepTime: playback.stepTime
        target: hand.visible ? squareAt(hand.scenePoint) : -1
    }

    Desk {
        id: desk
        anchors.right: parent.right
        anchors.rightMargin: screen.wide ? Math.max(4, Math.min((parent.width - parent.height - width) / 3, parent.width / 12)) : 4
        y: screen.wide ? Math.max(4, (parent.height - usualHeight - 4 * Theme.bodyText) * 0.45) : parent.height - screen.deskHeight - 6
        width: screen.deskWidth
        height: screen.wide ? Math.min(Math.max(usualHeight, implicitHeight), parent.height - y - 6) : screen.deskHeight
        visible: !result.visible || result.scale === 0
        game: screen.game
        playback: playback
        view: view
        sheets: pages
    }

    MazeResult {
        id: result
        x: Math.max(Theme.gap, Math.min(desk.x + (desk.width - width) / 2, parent.width - width - Theme.gap))
        y: screen.wide ? (parent.height - height) / 2 : parent.height - height - Theme.gap
        visible: screen.game.run.won
        widest: Theme.textSize > 1.2 ? 340 : desk.width / Theme.textScale
        game: screen.game
        room: screen.room
        onProceeded: screen.proceed()
    }

    CarriedArrow {
        id: hand
        game: screen.game
        view: view
        tray: desk.tray
    }

    BusyCard {
        anchors.centerIn: parent
        room: screen.room
        busy: screen.game.maze.busy || screen.game.hints.thinking
        text: qsTr("Looking for the fewest arrows…")
        onPolled: progress = screen.game.maze.busy ? screen.game.maze.progress() : screen.game.hints.progress()
        onCancelled: screen.game.maze.busy ? screen.game.maze.cancel() : screen.game.hints.dismiss()
    }
}
