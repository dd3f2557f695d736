import QtQuick
import ShuntingYard

// A shed's glass roof, which hides nothing. Its walls are part of the scenery.
Toy {
    required property GoodsLane lane
    required property RailGeometry geometry
    readonly property rect door: geometry.span(lane.name, lane.shed, 0)

    objectName: "shed" + lane.name
    x: door.x + door.width / 2
    y: door.y + door.height / 2
    visible: lane.inUse && lane.shed > 0
    name: "shed-roof"
    variant: lane.shed
    heading: geometry.inward(lane.name)
    unit: geometry.pitch
    dusk: Theme.trainDusk
}
