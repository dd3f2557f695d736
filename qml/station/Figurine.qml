pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The stationmaster, standing on this item's origin. Each part has its place round his axis, so he
// can face any heading.
Item {
    id: figure

    // Of length 1; y is towards the viewer.
    property point facing: Qt.point(0, 1)
    property real stride: 0
    property bool walking: false
    property real turn: Math.atan2(facing.x, facing.y) * 180 / Math.PI
    readonly property real across: Math.sin(turn * Math.PI / 180)
    readonly property real toward: Math.cos(turn * Math.PI / 180)
    // From -1 to 1: how far forward the left foot is.
    readonly property real swing: walking ? Math.sin(2 * Math.PI * stride) : 0

    // A rounded piece, so far to his side and to his front, with its middle that high.
    component Part: Rectangle {
        property real side: 0
        property real front: 0
        property real rise: 0
        readonly property real nearness: front * figure.toward - side * figure.across

        x: side * figure.toward + front * figure.across - width / 2
        y: -rise - height / 2 + nearness * 0.22
        z: nearness
        height: width
        radius: Math.min(width, height) / 2
        color: StationColours.uniform
        antialiasing: true
    }

    component Leg: Part {
        id: leg

        readonly property real forward: figure.swing * Math.sign(side)

        rise: 22 + Math.max(0, -forward * figure.toward) * 6
        z: nearness / 100 - 1
        width: 13
        height: 42
        color: Qt.darker(StationColours.uniform, nearness < -2 ? 1.7 : 1.35)
        rotation: -30 * forward * figure.across
        transformOrigin: Item.Top

        Rectangle {
            x: (leg.width - width) / 2 + 4 * figure.across
            y: leg.height - 7
            width: 15 + 5 * Math.abs(figure.across)
            height: 9
            radius: 4.5
            color: Theme.iron
            antialiasing: true
        }
    }

    component Arm: Part {
        id: arm

        rise: 60
        width: 11
        height: 36
        color: Qt.darker(StationColours.uniform, 1.18)
        rotation: Math.sign(side) * (34 * figure.swing * figure.across - 7 * figure.toward)
        transformOrigin: Item.Top

        Rectangle {
            x: 0.5
            y: arm.height - 6
            width: 10
            height: 10
            radius: 5
            color: StationColours.skin
            antialiasing: true
        }
    }

    Behavior on turn {
        RotationAnimation {
            direction: RotationAnimation.Shortest
            duration: Theme.ms(110)
        }
    }

    Part {
        z: -2
        width: 50
        height: 14
        color: Theme.shadow
    }

    Leg {
        objectName: "leg"
        side: 8
    }

    Leg { side: -8 }

    Item {
        y: -3 * Math.abs(figure.swing)

        Arm { side: 21 }
        Arm { side: -21 }

        Part {
            rise: 57
            width: 40 - 5 * Math.abs(figure.across)
            height: 50
            radius: 14
        }

        Repeater {
            model: 3

            Part {
                required property int index

                front: 15
                rise: 70 - 10 * index
                width: 4.5
                color: Theme.brass
            }
        }

        Item {
            z: 30

            Part {
                rise: 94
                width: 34
                color: StationColours.skin
            }

            // Hair at the back, then eyes, moustache and nose.
            Part {
                front: -7
                rise: 96
                z: nearness + 4
                width: 31 - 12 * Math.abs(figure.across)
                height: 20
                color: StationColours.whiskers
            }

            Repeater {
                model: 2

                Part {
                    required property int index

                    side: index > 0 ? 6.5 : -6.5
                    front: 12
                    rise: 99
                    width: 4
                    color: Theme.iron
                }
            }

            Part {
                front: 12.5
                rise: 89
                width: 21 - 9 * Math.abs(figure.across)
                height: 7
                color: StationColours.whiskers
            }

            Part {
                objectName: "nose"
                front: 17
                rise: 95
                width: 8
                color: Qt.darker(StationColours.skin, 1.14)
            }
        }

        Item {
            z: 31

            Part {
                front: 11
                rise: 106
                width: 28
                height: 6
                color: Theme.iron
            }

            Part {
                rise: 108
                width: 33
                height: 9
                radius: 2
                color: Theme.iron
            }

            Part {
                rise: 116
                width: 41
                height: 13
                color: Theme.signalRed
            }

            Part {
                front: 15
                rise: 116
                width: 6
                color: Theme.brass
            }
        }
    }
}
