import QtQuick
import ShuntingYard

// Plays the run, step after step.
Replay {
    id: playback

    required property MazeRun run
    // 0, 1 or 2.
    property int gear: 0
    readonly property int speed: [1, 3, 10][gear]
    readonly property int stepTime: Theme.ms(280 / speed)
    readonly property Connections watch: Connections {
        target: playback.run

        function onChanged(): void {
            if (playback.run.step === playback.run.length) {
                playback.stop();
            }
        }
    }

    // With animation off, it goes straight to the end.
    function launch(): void {
        if (run.start()) {
            Theme.pace > 0 ? start() : run.seek(run.length);
        }
    }

    function toggle(): void {
        if (!run.open) {
            launch();
        } else if (running) {
            goTo(run.step);
        } else {
            run.seek(run.step % run.length);
            start();
        }
    }

    function goTo(step: int): void {
        stop();
        if (run.open || run.start()) {
            run.seek(step);
            Voice.say(run.whereabouts);
        }
    }

    function shiftGear(): void {
        gear = (gear + 1) % 3;
        Voice.say(speed + "×");
    }

    interval: stepTime || 400 / speed
    onTriggered: run.seek(run.step + 1)
}
