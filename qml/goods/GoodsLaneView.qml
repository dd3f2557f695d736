pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// What is painted on one lane: its bays and its number.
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
    readonly property bool inAny: lane.order === GoodsLane.InAny && letters.length > 1

    visible: lane.inUse

    Repeater {
        model: view.capacity

        PaintedBay {
            required property int index

            objectName: "bay" + view.name + "-" + index
            area: view.geometry.span(view.name, index, 1)
            pitch: view.pitch
            radius: pitch / 12
        }
    }

    // An order is painted in its bays. Those of wagons that may stand in any sequence are dark, like their plate.
    Repeater {
        model: view.letters.length

        PaintedBay {
            id: wanted

            required property int index
            readonly property Stock stock: Stock {
                letter: view.letters.charAt(wanted.index)
                rails: view.rails
            }
            readonly property color paint: view.inAny ? Theme.iron : stock.colour

            area: view.geometry.span(view.name, view.bays[index] ?? 0, stock.isLong ? 2 : 1)
            pitch: view.pitch
            radius: pitch / 12
            color: Qt.alpha(paint, view.inAny ? 0.3 : 0.6)
            border.color: paint
            border.width: Math.max(2, pitch / 22)
        }
    }

    OnDemand {
        wanted: view.lane.kind !== GoodsLane.Headshunt

        Rectangle {
            id: sign

            readonly property bool runsRound: view.lane.kind === GoodsLane.ClearLine
            readonly property rect middle: view.geometry.span(view.name, 0, 0)
            readonly property point centre: runsRound ? Qt.point(middle.x + middle.width / 2, middle.y + middle.height / 2)
                                                      : view.geometry.place(view.name, view.capacity)

            objectName: "sign" + view.name
            x: centre.x - width / 2
            // On a track that runs down, a shed's doorway would hide it.
            y: centre.y - height / 2 - (view.lane.shed === view.capacity && view.geometry.inward(view.name) % 360 === -270 ? view.pitch * 0.28 : 0)
            width: runsRound ? view.pitch * 0.62 : Math.min(view.pitch * 0.6, Math.max(19, view.pitch * 0.32))
            height: width
            radius: width / (runsRound ? 2 : 5)
            color: view.lane.reachable ? Theme.sign : Theme.rail
            border.color: Theme.paint
            border.width: Math.max(1, width / 16)

            Letter {
                visible: !sign.runsRound
                text: view.name
                color: Theme.paint
                font.family: Theme.plainSerif
                font.pixelSize: Math.max(1, parent.width * 0.66)
            }

            OnDemand {
                wanted: sign.runsRound

                Glyph {
                    anchors.fill: parent
                    anchors.margins: parent.width / 6
                    rotation: view.geometry.tall ? 90 : 0
                    name: "run-round"
                    color: Theme.paint
                }
            }
        }
    }
}
