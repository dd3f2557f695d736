import QtQuick
import ShuntingYard

// The screen of a PuzzleModel, whose board has a fixed shape.
GameScreen {
    id: screen

    readonly property PuzzleModel puzzle: model as PuzzleModel
    // The board's width over its height.
    property real aspect: 1
    readonly property rect boardArea: {
        const width = Math.max(0, Math.floor(Math.min(boardRoom.width - 2 * rim, (boardRoom.height - 2 * rim) * aspect)));
        return Qt.rect(boardRoom.x + Math.floor((boardRoom.width - width) / 2), Math.floor((boardRoom.height - width / aspect) / 2),
                       width, Math.floor(width / aspect));
    }

    replay.interval: Math.max(700, Theme.ms(1300))
    onEnabledChanged: if (!enabled) puzzle.letGo()
    onLandscapeChanged: puzzle.letGo()
}
