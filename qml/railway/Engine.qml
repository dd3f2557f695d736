pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The engine, and the steam it leaves behind while it works.
Item {
    id: engine

    required property RailScene scene
    property int nextPuff: 0
    readonly property real length: scene.geometry.engineLength

    Art {
        id: body
        objectName: "engine"
        x: engine.scene.engineCentre.x - width / 2
        y: engine.scene.engineCentre.y - height / 2
        width: engine.length
        height: engine.scene.geometry.wagonWidth
        rotation: engine.scene.engineAngle
        name: Theme.engineArt(Theme.engine)
    }

    Repeater {
        id: puffs
        model: 10

        Puff {
            width: engine.length * 0.3
        }
    }

    Timer {
        interval: 50
        repeat: true
        running: engine.scene.moving
        onTriggered: {
            const chimney = body.mapToItem(engine, body.width * 0.2, body.height / 2);
            (puffs.itemAt(engine.nextPuff) as Puff).release(chimney);
            engine.nextPuff = (engine.nextPuff + 1) % puffs.count;
        }
    }
}
