import QtQuick
import ShuntingYard

// The signal box's planked wall, and its levers where there is room for them.
PlankWall {
    id: room

    property rect leverPlace

    Toy {
        x: room.leverPlace.x
        y: room.height - height
        width: room.leverPlace.width
        height: width * 0.4
        visible: height < room.leverPlace.height
        dusk: Theme.dusk / 2
        name: "levers"
    }
}
