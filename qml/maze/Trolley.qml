import QtQuick
import ShuntingYard

// The trolley, in the board's coordinates. The run is at its step at once, and this catches up.
Item {
    id: trolley

    required property MazeRun run
    required property SquareModel squares
    required property real pitch
    required property int stepTime
    // How much of the last step it has rolled.
    property real progress: 1
    readonly property bool crashed: run.crash !== ""
    readonly property bool underWay: run.step > 0
    readonly property point way: [Qt.point(-1, 0), Qt.point(1, 0), Qt.point(0, -1), Qt.point(0, 1)][run.heading - 1]
    // It leaves one square and enters the next, which at an open edge is across the board.
    readonly property bool leaving: crashed || progress < 0.5
    readonly property int square: !underWay ? squares.start : leaving ? run.from : run.at
    readonly property real offset: !underWay ? 0 : crashed ? Math.min(progress, 0.2) : leaving ? progress : progress - 1
    // It waits in a corner of the start, so that the arrow there shows.
    readonly property real aside: underWay ? 0 : -0.36

    objectName: "trolley"
    x: (square % squares.columns + way.x * offset + aside) * pitch
    y: (Math.floor(square / squares.columns) + way.y * offset + aside) * pitch
    width: pitch
    height: pitch

    Connections {
        target: trolley.run

        function onChanged(): void {
            rolling.stop();
            trolley.progress = 1;
        }

        function onAdvanced(): void {
            if (trolley.stepTime > 0) {
                trolley.progress = 0;
                rolling.start();
            }
        }
    }

    NumberAnimation {
        id: rolling
        target: trolley
        property: "progress"
        to: 1
        duration: trolley.stepTime
    }

    Toy {
        x: trolley.pitch / 2
        y: trolley.pitch * 0.62
        name: "trolley"
        unit: trolley.pitch * (trolley.underWay ? 0.86 : 0.56)
        heading: trolley.underWay ? Math.atan2(trolley.way.y, trolley.way.x) * 180 / Math.PI : 0
        phase: Math.floor(trolley.progress * 4) % 4 / 4
        // Or it would hide an arrow that the player may want to move.
        visible: !trolley.crashed || trolley.progress < 0.2
    }

    Art {
        objectName: "crash"
        x: (0.14 + trolley.way.x * 0.42) * trolley.pitch
        y: (0.14 + trolley.way.y * 0.42) * trolley.pitch
        width: trolley.pitch * 0.72
        height: width
        visible: trolley.crashed && trolley.progress >= 0.2
        folder: "maze"
        name: "crash"
    }
}
