pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Some of the Branch Line's stops, the line through them, and the player's train.
Item {
    id: map

    required property BranchLine line
    property int first: 1
    property int count: line.stops
    // The stop at which the train is. It may be between two.
    property real train: line.stop
    property int engine: Theme.engine
    property bool choosing: true
    readonly property int columns: {
        const most = Math.floor(width / (48 + 100 * Theme.textScale));
        return Math.min(count, most >= 4 ? 4 : most >= 2 ? 2 : 1);
    }
    readonly property real drop: Math.min(104, width / columns * 0.5)
    readonly property real rowHeight: {
        let tallest = 0;
        for (let i = 0; i < children.length; ++i) {
            tallest = Math.max(tallest, (children[i] as StopPlate)?.wantedHeight ?? 0);
        }
        return Math.ceil(tallest);
    }

    signal chosen(int stop)

    Layout.fillWidth: true
    implicitHeight: Math.ceil(count / columns) * rowHeight
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Repeater {
        model: map.count

        StopPlate {
            required property int index
            readonly property int row: Math.floor(index / map.columns)
            readonly property int column: row % 2 === 0 ? index % map.columns : map.columns - 1 - index % map.columns

            x: Math.round(column * map.width / map.columns)
            y: row * map.rowHeight
            width: Math.round((column + 1) * map.width / map.columns) - x
            height: map.rowHeight
            enabled: map.choosing
            opacity: 1
            line: map.line
            stop: map.first + index
            drop: map.drop
            onClicked: map.chosen(stop)
        }
    }

    WindingLine {
        id: rails
        anchors.fill: parent
        stops: map.count
        columns: map.columns
        drop: map.drop
        gauge: 20
        train: map.train - map.first
        dusk: Theme.dusk
    }

    Vehicle {
        objectName: "train"
        x: rails.trainCentre.x
        y: rails.trainCentre.y
        name: "engine"
        variant: map.engine
        unit: 32
        heading: rails.trainAngle + 180
    }
}
