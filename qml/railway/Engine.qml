pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The engine, and the steam it leaves behind while it works.
Vehicle {
    id: engine

    required property RailScene scene
    // The steam rises in this item, above all the trains.
    required property Item sky
    property int nextPuff: 0

    objectName: "engine"
    x: scene.engineCentre.x
    y: scene.engineCentre.y
    z: 1 + scene.engineDepth / 100
    name: "engine"
    variant: Theme.engine
    unit: scene.geometry.pitch
    heading: scene.engineAngle
    travelled: x
    frames: 6
    stride: 1.1

    LateRepeater {
        id: puffs
        parent: engine.sky
        wanted: engine.scene.moving
        model: 10

        Puff {
            z: 2
            width: engine.unit * 0.3
        }
    }

    Timer {
        interval: 50
        repeat: true
        running: engine.scene.moving
        onTriggered: {
            const way = engine.heading * Math.PI / 180;
            (puffs.itemAt(engine.nextPuff) as Puff)?.release(Qt.point(engine.x - 0.43 * engine.unit * Math.cos(way),
                                                                     engine.y - engine.unit * (0.43 * Math.sin(way) + 0.68)));
            engine.nextPuff = (engine.nextPuff + 1) % puffs.count;
        }
    }
}
