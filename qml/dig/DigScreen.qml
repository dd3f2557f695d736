pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

PuzzleScreen {
    id: screen

    readonly property DigModel game: model as DigModel
    // Large text needs all of the desk.
    readonly property bool showsTray: Theme.textSize < 1.2 && game.relicCount > 0 && toolsRoom >= tray.implicitHeight

    aspect: 1 / (1 + pit.queueShare)
    replay.waits: game.show.stage !== DigShow.Rest
    tools: showsTray ? tray : null
    toolsWish: showsTray ? tray.implicitHeight + Theme.gap : 0

    keys: PuzzleKeys {
        sheets: pages
        replay: screen.replay
        onStepped: (step, shifted) => pit.step(step, shifted)
        onSpacePressed: pit.press()
    }

    readonly property RelicTray tray: RelicTray {
        anchors.fill: parent
        game: screen.game
        largest: screen.wide && screen.room.height > 500 ? 76 * Theme.windowScale : screen.room.height > 620 ? 52 : 44
    }

    trophy: RelicTray {
        Layout.fillWidth: true
        game: screen.game
        largest: screen.room.height > 620 ? 60 : 40
    }

    Binding { target: DigColours; property: "dark"; value: Theme.dark }

    SheetStack {
        id: pages
        shell: screen.shell
        game: screen.objectName
    }

    Cutting {
        anchors.fill: parent
        horizon: Math.max(2, screen.wide ? Math.min(height * 0.24, screen.deskPlace.y - Theme.margin) : screen.boardArea.y - 2)
        spot: screen.wide ? screen.desk.x + screen.desk.width / 2 : width / 2
    }

    Pit {
        id: pit
        x: screen.boardArea.x
        y: screen.boardArea.y + screen.boardArea.height - height
        width: screen.boardArea.width
        height: width
        game: screen.game
    }

    Queues {
        x: pit.x + (pit.width - width) / 2
        y: screen.boardArea.y
        width: pit.side * pit.pitch
        height: pit.y - y
        visible: screen.game.show.queueDepth > 0
        show: screen.game.show
    }
}
