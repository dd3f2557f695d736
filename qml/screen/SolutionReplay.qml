import QtQuick
import ShuntingYard

// Plays the review's moves one after another, until they end or the player steps in.
Replay {
    id: replay

    required property GameModel model
    // The last move is still being shown.
    property bool waits: false
    property bool stepping: false
    readonly property Connections watch: Connections {
        target: replay.model.review

        function onChanged(): void {
            replay.interrupt();
        }

        function onSolutionShown(): void {
            replay.running = Theme.pace > 0;
        }
    }

    function interrupt(): void {
        running = running && stepping;
    }

    function toggle(): void {
        if (!running && !model.status.canRedo) {
            model.review.select(0);
        }
        running = !running;
    }

    onTriggered: if (!waits) {
        stepping = true;
        model.redo(false);
        stepping = false;
        running = model.status.canRedo;
    }
}
