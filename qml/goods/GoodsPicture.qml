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
    readonly property bool moving: scene.moving

    function tick(): void {
        ticked = moving ? ticked & settled : settled;
    }

    // A wagon on a track that runs down the screen hides part of the bay behind it, and takes the taps there.
    function bayAt(name: string, point: point): int {
        const beneath = geometry.placeAt(name, Qt.point(point.x, point.y + geometry.roofLift * 0.85));
        return (rails.lane(name) as GoodsLane)?.letterOn(beneath) ? beneath : geometry.placeAt(name, point);
    }

    // How far a wagon's load has got on its way to the depot. The loads leave one after another.
    function flightOf(index: int): real {
        return cheer > 0 && settled & 2 << index ? Math.max(0, Math.min(1, cheer * 3 - index % 5 * 0.3)) : 0;
    }

    model: rails
    cheerLead: 300
    onSettledChanged: tick()
    onMovingChanged: tick()

    LateRepeater {
        model: view.scene.lanes

        GoodsLaneView {
            rails: view.rails
            geometry: view.geometry
        }
    }

    LateRepeater {
        model: view.scene.wagons

        GoodsWagon {
            required property point centre
            required property real angle
            required property int depth
            required property int index
            readonly property int bit: 2 << index

            objectName: "wagon" + (index + 1)
            x: centre.x
            y: centre.y
            z: 1 + depth / 100
            letter: view.rails.letters.charAt(index)
            rails: view.rails
            heading: angle
            travelled: x
            unit: view.geometry.pitch
            detail: view.restingZoom
            variant: view.flightOf(index) > 0 ? 1 : 0
            settled: (view.ticked & bit) !== 0
            outline: view.aimedWagons & bit ? view.aimedInk : view.advisedWagons & bit ? Theme.due : "transparent"
        }
    }

    Repeater {
        model: view.cheer > 0 && view.cheer < 1 ? view.scene.wagons : null

        Unloading {
            id: load

            required property int index

            geometry: view.geometry
            flight: view.flightOf(index)
            stock: Stock {
                letter: view.rails.letters.charAt(load.index)
                rails: view.rails
            }
        }
    }

    LateRepeater {
        model: view.scene.lanes

        Shed {
            z: 1.5
            detail: view.restingZoom
            geometry: view.geometry
        }
    }

    Repeater {
        model: view.rails.names.length > 0 ? view.scene.wagons : null

        NameTag {
            required property int index

            z: 2.3
            geometry: view.geometry
            letter: view.rails.letters.charAt(index)
            rails: view.rails
        }
    }

    // Nothing may cover an order.
    LateRepeater {
        model: view.scene.lanes

        OrderLabels {
            z: 2.2
            rails: view.rails
            geometry: view.geometry
        }
    }
}
