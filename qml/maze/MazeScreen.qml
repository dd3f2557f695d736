import QtQuick
import ShuntingYard

GameScreen {
    id: screen

    readonly property MazeGame game: model as MazeGame
    readonly property real rowHeight: Math.ceil(Math.max(Theme.touch * Theme.windowScale, Theme.bodyText * 1.5 + 12))
    readonly property real twoRows: 2 * rowHeight + Theme.gap + Math.ceil(Theme.largeText * 1.4)
    readonly property bool cramped: toolsRoom < twoRows

    readonly property Command playtest: Command {
        name: "playtest"
        glyph: "play"
        //: Plays the board that is being designed. Keep it short.
        text: qsTr("Test")
        onTriggered: screen.game.playtest()
    }

    readonly property Command save: Command {
        name: "openSave"
        glyph: "save"
        text: qsTr("Save")
        onTriggered: pages.open("save")
    }

    readonly property Command speed: Command {
        name: "speed"
        glyph: "speed-" + playback.gear
        text: qsTr("Speed")
        onTriggered: playback.shiftGear()
    }

    readonly property MazeCaption name: MazeCaption {
        anchors.fill: parent
        game: screen.game
        view: view
    }

    // Playback shows a solution here.
    replay.watch.enabled: false
    forHint: game.editing ? playtest : null
    forRestart: game.editing ? save : game.run.open ? speed : null
    leastDeskWidth: 5 * Theme.touch + 8
    caption: cramped ? null : name
    toolsWish: (cramped ? rowHeight : twoRows + Theme.touch / 2) + Theme.gap

    keys: MazeKeys {
        game: screen.game
        view: view
        playback: playback
        sheets: pages
    }

    tools: MazeTools {
        id: mazeTools
        anchors.fill: parent
        game: screen.game
        playback: playback
        view: view
        rowHeight: screen.rowHeight
        oneRow: screen.cramped
        onSizeWanted: pages.open("size")
    }

    Connections {
        target: screen.game

        function onPlaybackWanted(): void {
            playback.toggle();
        }
    }

    Playback {
        id: playback
        run: screen.game.run
    }

    Binding { target: MazeColours; property: "dark"; value: Theme.dark }

    SheetStack {
        id: pages
        shell: screen.shell
        game: screen.objectName
    }

    SignalBox {
        anchors.fill: parent
        leverPlace: Qt.rect(screen.deskPlace.x + screen.deskPlace.width * 0.1, 0, screen.deskPlace.width * 0.8,
                            height - screen.deskPlace.y - screen.deskPlace.height - Theme.margin)
    }

    BoardView {
        id: view
        x: screen.boardRoom.x
        width: screen.boardRoom.width
        height: screen.boardRoom.height
        visible: screen.game.editing || screen.game.maze.ready
        game: screen.game
        stepTime: playback.stepTime
        target: hand.visible ? squareAt(hand.scenePoint) : -1
    }

    CarriedArrow {
        id: hand
        z: 2
        game: screen.game
        view: view
        tray: mazeTools.tray
    }
}
