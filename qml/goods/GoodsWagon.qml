pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Each letter has a body, a load and a colour of its own.
Wagon {
    id: wagon

    required property string letter
    // It need never move again.
    property bool settled: false
    property alias rails: looks.rails
    readonly property Stock stock: Stock {
        id: looks
        letter: wagon.letter
    }

    name: letter === "" ? "" : stock.cargo
    colour: stock.colour
    label: letter
    heading: 180

    // A tanker's warning.
    OnDemand {
        wanted: wagon.stock.isTanker

        Rectangle {
            objectName: "warningPlate"
            x: wagon.plate.x - width * 0.75
            y: wagon.plate.y - height * 0.35
            width: wagon.plate.width * 0.56
            height: width
            rotation: 45
            antialiasing: true
            color: Theme.due
            border.color: Theme.plateInk

            Letter {
                rotation: -45
                text: "!"
            }
        }
    }

    OnDemand {
        wanted: wagon.settled

        Tick {
            x: wagon.plate.x + wagon.plate.width * 0.74
            y: wagon.plate.y - height * 0.3
            width: wagon.plate.width * 0.76
        }
    }
}
