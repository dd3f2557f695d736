import QtQuick
import ShuntingYard

// A wagon with its plate, which stays upright. Unless it is told otherwise, its number decides its looks.
Vehicle {
    id: wagon

    property int number: 0
    property alias label: badge.label
    property alias due: badge.due
    readonly property NumberPlate plate: badge
    readonly property list<string> bodies: ["crates", "van", "tanker", "open", "logs"]

    name: bodies[number % bodies.length]
    colour: Theme.liveries[(number + Theme.liveries.length - 1) % Theme.liveries.length]

    NumberPlate {
        id: badge
        x: -width / 2
        // From the side it hangs on the wall, and leaves the load in sight. From the end it is on the roof.
        y: -wagon.unit * (wagon.way === 0 ? 0.31 : 0.13) - height / 2
        width: Math.min(wagon.unit * 0.62, Math.max(wagon.number > 9 ? 21 : 19, wagon.unit * 0.33))
        number: wagon.number
    }
}
