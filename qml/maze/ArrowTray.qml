pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The loose arrows, to choose or to drag onto the board.
Row {
    id: tray

    required property MazeGame game
    required property real rowHeight
    // The gesture that is carrying an arrow, and that arrow.
    property Gesture carrier: null
    property int carried: 0

    signal dropped(int arrow, point scenePoint)

    spacing: Theme.gap
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Repeater {
        model: 4

        Tile {
            id: tile

            required property int index

            objectName: "arrow" + kind
            width: Math.floor((tray.width + tray.spacing) / 4) - tray.spacing
            height: tray.rowHeight
            kind: index + 1
            own: true
            count: tray.game.maze.left[index]
            chosen: tray.game.maze.held === kind
            text: tray.game.kindNames[kind]
            //: For a screen reader: how many arrows of one kind are still to place.
            detail: qsTr("In hand: %1").arg(count)
            onClicked: tray.game.maze.hold(kind)

            Gesture {
                id: hand

                readonly property bool carrying: active && far && tile.count > 0

                anchors.fill: parent
                onGestureStarted: gesture => gesture.grab()
                onCarryingChanged: {
                    tray.carrier = hand;
                    tray.carried = carrying ? tile.kind : 0;
                }
                onLifted: far && tile.count > 0 && !contains(pointer) ? tray.dropped(tile.kind, scenePointer) : tile.clicked()
            }
        }
    }
}
