pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// What is painted on and beside one lane: its bays, its order and its number.
Item {
    id: view

    required property GoodsLane lane
    required property RailGeometry geometry
    readonly property string name: lane.name
    readonly property real pitch: geometry.pitch
    readonly property int capacity: lane.capacity
    readonly property bool ordered: lane.order !== GoodsLane.None
    readonly property bool inAny: lane.order === GoodsLane.InAny && lane.wanted.length > 1
    readonly property int wantedPlaces: lane.wantedBays[lane.wanted.length] ?? 0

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

    // Wagons in any sequence share one label.
    Patch {
        area: view.geometry.label(view.name, 0, view.wantedPlaces)
        visible: view.inAny

        Rectangle {
            anchors.fill: parent
            radius: Math.min(width, height) / 2
            color: Theme.iron
            border.color: Theme.paint
        }

        Glyph {
            readonly property rect joint: view.geometry.label(view.name, view.lane.wantedBays[1] ?? 0, 0)

            objectName: "anySequence"
            x: joint.x + (joint.width - width) / 2 - parent.x
            y: joint.y + (joint.height - height) / 2 - parent.y
            width: Math.min(parent.width, parent.height) * 0.8
            height: width
            name: "shuffle"
            color: Theme.paint
        }
    }

    Repeater {
        model: view.lane.wanted.length

        Item {
            id: wanted

            required property int index
            readonly property string letter: view.lane.wanted.charAt(index)
            readonly property int firstBay: view.lane.wantedBays[index] ?? 0
            readonly property Stock stock: Stock { letter: wanted.letter }
            readonly property int places: stock.isLong ? 2 : 1

            Patch {
                area: view.geometry.span(view.name, wanted.firstBay, wanted.places)
                visible: !view.inAny && wanted.firstBay >= view.lane.used

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: view.pitch / 9
                    radius: view.pitch / 12
                    color: Qt.alpha(wanted.stock.colour, 0.4)
                }
            }

            Patch {
                objectName: "order" + view.name + "-" + wanted.index
                area: view.geometry.label(view.name, wanted.firstBay, wanted.places)

                Rectangle {
                    readonly property real depth: Math.min(parent.width, parent.height)
                    readonly property real length: view.inAny ? depth : (wanted.places - 0.1) * view.pitch

                    anchors.centerIn: parent
                    width: view.geometry.tall ? depth : length
                    height: view.geometry.tall ? length : depth
                    radius: depth / (view.inAny ? 2 : 4)
                    color: wanted.stock.colour
                    border.color: Theme.paint

                    Rectangle {
                        anchors.centerIn: parent
                        width: parent.depth - (view.inAny ? parent.depth / 6 : 0)
                        height: width
                        radius: view.inAny ? width / 2 : 0
                        color: Theme.plate

                        Letter {
                            text: wanted.letter
                            font.pixelSize: Math.max(1, parent.width * 0.86)
                        }
                    }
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
                width: Math.min(parent.width, parent.height)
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
