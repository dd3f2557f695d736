import QtQuick
import ShuntingYard

// Times each stage of the show, and asks for the next. No rule waits for it.
Item {
    id: clock

    required property DigShow show
    // How far the finger holds the line from its nearest whole place, in cells.
    property real pull: 0
    property real elapsed: 1
    // Without animation, each stage of a preview is a still picture.
    readonly property real progress: Theme.pace > 0 ? elapsed : show.stage === DigShow.Vanish ? 0 : 1
    readonly property bool shuffling: show.stage === DigShow.Shuffle
    readonly property real offset: show.stage === DigShow.Settle ? show.from * Math.pow(1 - progress, 2) : pull
    // All blocks gather speed alike, so the ones that have less far to go land first.
    readonly property real fallen: show.deepestFall * progress * progress
    // A set stays lit for a while before it shrinks away.
    readonly property real remaining: show.stage === DigShow.Vanish ? Math.min(1, (1 - progress) / 0.4) : 1

    function lengthOfStage(): int {
        switch (show.stage) {
        case DigShow.Hold:
            return 550;
        case DigShow.Settle:
            return 90 + 110 * Math.sqrt(Math.abs(show.from));
        case DigShow.Vanish:
            return show.held ? 750 : 460;
        case DigShow.Shuffle:
            return 600;
        }
        return 60 + 140 * Math.sqrt(show.deepestFall);
    }

    // A chain quickens, or a long one would keep the player waiting.
    function shareOfWave(): real {
        return show.stage === DigShow.Shuffle ? 1 : Math.max(0.4, Math.pow(0.85, Math.max(0, show.wave - 2)));
    }

    Connections {
        target: clock.show

        function onStageBegan(): void {
            run.stop();
            if (clock.show.stage === DigShow.Rest) {
                return;
            }
            if (Theme.pace === 0 && !clock.show.held) {
                clock.show.finish();
                return;
            }
            clock.elapsed = 0;
            // A preview is there to be read, so it keeps its time at any speed of animation.
            const length = clock.lengthOfStage() * clock.shareOfWave();
            run.duration = clock.show.held ? length : Theme.ms(length);
            run.start();
        }
    }

    NumberAnimation {
        id: run
        objectName: "stageTimer"
        target: clock
        property: "elapsed"
        from: 0
        to: 1
        onFinished: clock.show.advance()
    }
}
