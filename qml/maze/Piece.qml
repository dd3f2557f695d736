pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// What stands on a square. The board's own arrows are dark and bolted down; the player's are discs.
Art {
    id: piece

    // As the list of numbers has it, or 8 for the start.
    property int kind: 0
    property bool own: false
    // How long an arrow takes to turn.
    property int turnTime: 0
    readonly property bool isArrow: kind >= 1 && kind <= 4

    height: width
    folder: "maze"
    name: isArrow ? (own ? "disc" : "plate") : ["wall", "door-open", "door-locked", "start"][kind - 5] ?? ""

    OnDemand {
        wanted: piece.isArrow

        Art {
            anchors.fill: parent
            folder: "maze"
            name: piece.own ? "arrow-dark" : "arrow-light"
            rotation: [180, 0, 270, 90][piece.kind - 1] ?? 0

            Behavior on rotation {
                enabled: piece.turnTime > 0

                RotationAnimation {
                    duration: piece.turnTime
                    direction: RotationAnimation.Shortest
                }
            }
        }
    }
}
