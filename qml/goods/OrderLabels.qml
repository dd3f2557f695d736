pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The plates that give one lane's order. Each points to its bay.
Item {
    id: view

    required property GoodsRails rails
    required property GoodsLane lane
    required property RailGeometry geometry
    readonly property string name: lane.name
    readonly property real pitch: geometry.pitch
    readonly property int capacity: lane.capacity
    // Qt deletes a Repeater's items later than their parent, so they must not listen to the lane themselves.
    readonly property string letters: lane.wanted
    readonly property list<int> bays: lane.wantedBays
    readonly property bool ordered: lane.order !== GoodsLane.None
    readonly property bool inAny: lane.order === GoodsLane.InAny && letters.length > 1
    readonly property int wantedPlaces: bays[letters.length] ?? 0

    visible: lane.inUse

    // Wagons in any sequence share one label.
    OnDemand {
        wanted: view.inAny

        Patch {
            z: -1
            area: view.geometry.label(view.name, 0, view.wantedPlaces)

            Rectangle {
                anchors.fill: parent
                radius: Math.min(width, height) / 2
                color: Theme.iron
                border.color: Theme.paint
            }

            Glyph {
                readonly property rect joint: view.geometry.label(view.name, view.bays[1] ?? 0, 0)

                objectName: "anySequence"
                x: joint.x + (joint.width - width) / 2 - parent.x
                y: joint.y + (joint.height - height) / 2 - parent.y
                width: Math.min(parent.width, parent.height) * 0.8
                height: width
                name: "shuffle"
                color: Theme.paint
            }
        }
    }

    Repeater {
        model: view.letters.length

        Patch {
            id: wanted

            required property int index
            readonly property string letter: view.letters.charAt(index)
            readonly property int firstBay: view.bays[index] ?? 0
            readonly property Stock stock: Stock {
                letter: wanted.letter
                rails: view.rails
            }
            readonly property int places: stock.isLong ? 2 : 1

            objectName: "order" + view.name + "-" + wanted.index
            area: view.geometry.label(view.name, wanted.firstBay, wanted.places)

            // It points into the bay.
            Rectangle {
                x: (view.geometry.tall ? parent.width + 1 : parent.width / 2) - width / 2
                y: (view.geometry.tall ? parent.height / 2 : -1) - height / 2
                width: Math.min(parent.width, parent.height) * 0.5
                height: width
                rotation: 45
                antialiasing: true
                color: view.inAny ? Theme.iron : wanted.stock.colour
                border.color: Theme.paint
            }

            Rectangle {
                readonly property real depth: Math.min(parent.width, parent.height)
                readonly property real length: view.inAny ? depth - 2 : depth * 1.3 + (wanted.places - 1) * view.pitch
                readonly property real inset: view.inAny ? 2 : 0

                x: view.geometry.tall ? inset / 2 : (parent.width - width) / 2
                y: view.geometry.tall ? (parent.height - height) / 2 : inset / 2
                width: view.geometry.tall ? depth - inset : length
                height: view.geometry.tall ? length : depth - inset
                radius: depth / (view.inAny ? 2 : 4)
                color: wanted.stock.colour
                border.color: Theme.paint
                border.width: Math.max(1, depth / 18)

                Letter {
                    text: wanted.letter
                    color: Theme.inkOn(wanted.stock.colour)
                    font.pixelSize: Math.max(1, parent.depth * 0.8)
                }
            }
        }
    }

    // The order wants these bays free.
    Repeater {
        model: view.ordered ? Math.max(0, view.capacity - view.wantedPlaces) : 0

        Patch {
            required property int index

            objectName: "keepFree"
            area: view.geometry.label(view.name, view.wantedPlaces + index, 1)

            Rectangle {
                anchors.centerIn: parent
                width: Math.min(parent.width, parent.height) * 0.9
                height: width
                radius: width / 2
                color: Theme.plate
                border.color: Theme.signalRed
                border.width: width / 7

                Rectangle {
                    anchors.centerIn: parent
                    width: parent.width * 0.85
                    height: parent.border.width
                    rotation: 45
                    antialiasing: true
                    color: Theme.signalRed
                }
            }
        }
    }
}
