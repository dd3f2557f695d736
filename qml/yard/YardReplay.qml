import QtQuick
import ShuntingYard

// Plays the review's moves one after another, until they end or the player steps in.
Replay {
    id: replay

    required property YardGame game
    property bool stepping: false
    readonly property Connections watch: Connections {
        target: replay.game.yard

        function onChanged(): void {
            if (!replay.stepping) {
                replay.stop();
            }
        }
    }

    function toggle(): void {
        if (running) {
            stop();
            return;
        }
        if (!game.yard.canRedo) {
            game.review.select(0);
        }
        start();
    }

    function playSolution(): void {
        game.review.showSolution();
        running = Theme.pace > 0;
    }

    interval: Math.max(500, Theme.ms(900))
    onTriggered: {
        stepping = true;
        game.yard.redo();
        stepping = false;
        running = game.yard.canRedo;
    }
}
