pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

PuzzleScreen {
    id: screen

    readonly property DigModel game: shell.games.dig

    puzzle: game
    heading: qsTr("Dig Site")
    title: qsTr("Shunting Yard - Dig Site")
    busy: game.show.stage !== DigShow.Rest
    sheets: pages

    status: DigStatus {
        game: screen.game
    }

    keys: PuzzleKeys {
        puzzle: screen.game
        desk: screen.desk
        sheets: pages
        onStepped: (step, shifted) => pit.step(step, shifted)
        onSpacePressed: pit.press()
        onProceeded: screen.game.over && !screen.busy ? screen.game.openNext() : screen.game.confirm()
    }

    result: DigResult {
        visible: screen.game.over && !screen.busy
        room: screen.room
        game: screen.game
    }

    exhibit: RelicTray {
        anchors.fill: parent
        game: screen.game
        largest: screen.wide && screen.room.height > 500 ? 76 * Theme.windowScale : screen.room.height > 620 ? 52 : 44
    }

    DigSheets {
        id: pages
        shell: screen.shell
    }

    Cutting {
        anchors.fill: parent
        horizon: Math.max(2, screen.wide ? Math.min(height * 0.24, screen.desk.y - Theme.margin) : screen.boardArea.y - 2)
        spot: screen.wide ? screen.desk.x + screen.desk.width / 2 : width / 2
    }

    Pit {
        id: pit
        x: screen.boardArea.x
        y: screen.boardArea.y
        width: screen.boardArea.width
        height: width
        game: screen.game
    }
}
