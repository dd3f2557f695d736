import QtQuick
import ShuntingYard

// A delivered wagon's load, on its way through the air to the depot.
Toy {
    required property Stock stock
    required property RailGeometry geometry
    // The wagon's.
    required property point centre
    required property real angle
    // From 0, in the wagon, to 1, when it has arrived.
    required property real flight
    readonly property point depot: geometry.depotFor(centre)

    objectName: "load"
    x: centre.x + (depot.x - centre.x) * flight * flight
    y: centre.y + (depot.y - centre.y) * flight * flight - 3.4 * unit * flight * (1 - flight)
    z: 2
    scale: Math.min(1, 6 * flight + 0.6, 5 * (1 - flight))
    visible: flight > 0 && flight < 1
    name: stock.cargo
    variant: 2
    heading: angle
    unit: geometry.pitch
    dusk: Theme.trainDusk
    shadow: false
}
