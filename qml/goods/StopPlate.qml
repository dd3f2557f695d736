pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// One stop on the map: its landmark above the line, and its name and stars below.
Pressable {
    id: plate

    required property BranchLine line
    required property int stop
    // From its top to the rails.
    required property real drop
    readonly property bool open: line.isStopOpen(stop)
    readonly property Place place: Place { stop: plate.stop }
    readonly property real wantedHeight: board.y + board.height + Theme.gap

    objectName: "stop" + stop
    text: line.titleOf(stop)

    Accessible.description: line.ideaOf(stop) + "\n" + (open ? qsTr("%n star(s)", "", line.starsAt(stop)) : qsTr("Not reached yet"))

    background: Rectangle {
        color: Qt.darker(plate.place.ground, (Theme.dark ? 1.9 : 1) * (plate.down ? 1.12 : plate.hovered ? 1.05 : 1))

        Repeater {
            model: 2

            Art {
                required property int index

                x: (parent?.width ?? 0) / 2 + (index === 0 ? -1 : 1) * plate.drop * 0.56 - width / 2
                y: plate.drop * 0.44
                width: plate.drop * 0.4
                height: width
                folder: "props"
                name: plate.place.prop(3 + 2 * index)
            }
        }

        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            y: plate.drop * 0.06
            width: plate.drop * 0.82
            height: width
            folder: "props"
            name: plate.place.prop(0)
        }
    }

    Rectangle {
        id: board
        x: 24
        y: plate.drop + 16
        width: parent.width - 2 * x
        height: words.height + Theme.gap
        radius: Theme.gap
        color: plate.open ? Theme.bar : Theme.rail
        border.color: plate.open ? Theme.brass : Theme.edge

        Column {
            id: words
            anchors.centerIn: parent
            width: parent.width - Theme.gap

            Words {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: plate.text
                color: Theme.barInk
                font.bold: true
                font.pixelSize: Theme.smallText + 1
                Accessible.ignored: true
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                spacing: 3

                Glyph {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.smallText + 2
                    height: width
                    name: !plate.open ? "lock" : plate.line.isFinished(plate.stop) ? "star" : "star-outline"
                    color: plate.open ? Theme.due : Theme.barInk
                }

                Words {
                    text: "\u200E" + plate.line.starsAt(plate.stop) + "/36"
                    color: Theme.barInk
                    font.pixelSize: Theme.smallText
                    Accessible.ignored: true
                }
            }
        }
    }
}
