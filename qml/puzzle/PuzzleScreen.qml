import QtQuick
import ShuntingYard

// The screen of a PuzzleModel, whose board has a fixed shape.
GameScreen {
    id: screen

    readonly property PuzzleModel puzzle: model as PuzzleModel
    // The board's width over its height.
    property real aspect: 1
    // The last move is still being shown, so a replay waits.
    property bool animating: false
    readonly property rect boardArea: {
        const width = Math.max(0, Math.floor(Math.min(boardRoom.width - 2 * rim, (boardRoom.height - 2 * rim) * aspect)));
        return Qt.rect(boardRoom.x + Math.floor((boardRoom.width - width) / 2), Math.floor((boardRoom.height - width / aspect) / 2),
                       width, Math.floor(width / aspect));
    }

    readonly property Replay replay: Replay {
        function toggle(): void {
            if (!running && !screen.status.canRedo) {
                screen.puzzle.showSolution();
            }
            running = !running;
        }

        interval: Math.max(700, Theme.ms(1300))
        onTriggered: {
            if (!screen.status.replaying) {
                stop();
            } else if (!screen.animating) {
                screen.puzzle.redo(false);
                running = screen.status.canRedo;
            }
        }
    }

    readonly property Command done: Command {
        name: "done"
        glyph: "check"
        text: qsTr("Done")
        onTriggered: screen.puzzle.closeSolution()
    }

    function playSolution(): void {
        puzzle.showSolution();
        replay.running = Theme.pace > 0;
    }

    forMenu: status.replaying ? done : null
    onEnabledChanged: if (!enabled) puzzle.letGo()
    onLandscapeChanged: puzzle.letGo()
}
