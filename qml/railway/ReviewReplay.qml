import QtQuick
import ShuntingYard

// Plays the review's moves one after another, until they end or the player steps in.
Replay {
    id: replay

    required property GameModel model
    required property RailModel rails
    required property MoveReview review
    property bool stepping: false
    readonly property Connections watch: Connections {
        target: replay.rails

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
        if (!model.status.canRedo) {
            review.select(0);
        }
        start();
    }

    function playSolution(): void {
        review.showSolution();
        running = Theme.pace > 0;
    }

    interval: Math.max(500, Theme.ms(900))
    onTriggered: {
        stepping = true;
        model.redo(false);
        stepping = false;
        running = model.status.canRedo;
    }
}
