pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A goods job on its railway. It takes no input but to zoom.
Railway {
    id: view

    required property GoodsRails rails
    // Bits by the wagons' numbers.
    property int aimedWagons: 0
    property int advisedWagons: 0
    property color aimedInk: Theme.paint
    // A wagon is ticked when it has arrived, and loses its tick as soon as it is to leave.
    property int ticked: 0
    readonly property int settled: rails.settled
    readonly property Place place: Place { stop: view.rails.stop }
    readonly property bool moving: scene.moving

    function tick(): void {
        ticked = moving ? ticked & settled : settled;
    }

    model: rails
    grass: place.ground
    light: place.light
    props: place.stop > 0 ? place.scene.split(" ") : []
    flowers: place.flowers
    onSettledChanged: tick()
    onMovingChanged: tick()

    Repeater {
        model: view.rails.lanes

        GoodsLaneView {
            required property GoodsLane modelData

            lane: modelData
            geometry: view.geometry
        }
    }

    Repeater {
        model: view.scene.wagons

        Item {
            id: pose

            required property int number
            required property point centre
            required property real angle
            readonly property int bit: 1 << number

            objectName: "wagon" + number
            x: centre.x
            y: centre.y
            z: 1

            GoodsWagon {
                letter: view.rails.letters.charAt(pose.number - 1)
                rails: view.rails
                angle: pose.angle
                pitch: view.geometry.pitch
                breadth: view.geometry.wagonWidth
                settled: (view.ticked & pose.bit) !== 0
                outline: view.aimedWagons & pose.bit ? view.aimedInk : view.advisedWagons & pose.bit ? Theme.due : "transparent"
            }
        }
    }

    Repeater {
        model: view.rails.lanes

        Shed {
            required property GoodsLane modelData

            z: 1.5
            lane: modelData
            geometry: view.geometry
        }
    }

    // Above the sheds, whose walls reach as far as the next lane's labels.
    Repeater {
        model: view.rails.lanes

        OrderLabels {
            required property GoodsLane modelData

            z: 1.55
            lane: modelData
            geometry: view.geometry
        }
    }
}
