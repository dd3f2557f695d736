pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// What is painted on one lane: its bays and its number.
Item {
    id: view

    required property GoodsLane lane
    required property RailGeometry geometry
    readonly property string name: lane.name
    readonly property real pitch: geometry.pitch
    readonly property int capacity: lane.capacity
    readonly property bool inAny: lane.order === GoodsLane.InAny && lane.wanted.length > 1

    visible: lane.inUse

    Repeater {
        model: view.capacity

        Patch {
            id: bay

            required property int index

            objectName: "bay" + view.name + "-" + index
            area: view.geometry.span(view.name, index, 1)

            Rectangle {
                anchors.fill: parent
                anchors.margins: view.pitch / 24
                radius: view.pitch / 9
                color: Qt.alpha(Theme.paint, 0.22)
                border.color: Theme.paint
                border.width: Math.max(1.5, view.pitch / 26)
            }
        }
    }

    // An order in sequence tints the bays that still wait for their wagons.
    Repeater {
        model: view.inAny ? 0 : view.lane.wanted.length

        Patch {
            id: wanted

            required property int index
            readonly property int firstBay: view.lane.wantedBays[index] ?? 0
            readonly property Stock stock: Stock { letter: view.lane.wanted.charAt(wanted.index) }

            area: view.geometry.span(view.name, firstBay, stock.isLong ? 2 : 1)
            visible: firstBay >= view.lane.used

            Rectangle {
                anchors.fill: parent
                anchors.margins: view.pitch / 9
                radius: view.pitch / 12
                color: Qt.alpha(wanted.stock.colour, 0.4)
            }
        }
    }

    Rectangle {
        readonly property bool runsRound: view.lane.kind === GoodsLane.ClearLine
        readonly property rect middle: view.geometry.span(view.name, 0, 0)
        readonly property point centre: runsRound ? Qt.point(middle.x + middle.width / 2, middle.y + middle.height / 2)
                                                  : view.geometry.place(view.name, view.capacity)

        objectName: "sign" + view.name
        x: centre.x - width / 2
        y: centre.y - height / 2
        width: runsRound ? view.geometry.wagonWidth * 0.92 : Math.min(view.pitch * 0.72, Math.max(20, view.pitch * 0.4))
        height: width
        visible: view.lane.kind !== GoodsLane.Headshunt
        radius: width / (runsRound ? 2 : 5)
        color: view.lane.reachable ? Theme.sign : Theme.rail
        border.color: Theme.paint
        border.width: Math.max(1, width / 16)

        Letter {
            visible: !parent.runsRound
            text: view.name
            color: Theme.paint
            font.family: Theme.plainSerif
            font.pixelSize: Math.max(1, parent.width * 0.66)
        }

        Glyph {
            anchors.fill: parent
            anchors.margins: parent.width / 6
            visible: parent.runsRound
            rotation: view.geometry.tall ? 90 : 0
            name: "run-round"
            color: Theme.paint
        }
    }
}
