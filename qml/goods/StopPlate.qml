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
    // Its landmark, and what stands to the left and right of that.
    readonly property list<string> sights: ["windmill oak cottage", "town-hall poplar townhouse", "headframe fir spoil-heap",
        "sawmill fir fir", "gasholder tank poplar", "creamery oak cow", "steamer yacht lighthouse",
        "lodge snowy-fir snowy-fir"][stop - 1].split(" ")
    readonly property real wantedHeight: board.y + board.height + Theme.gap

    objectName: "stop" + stop
    text: line.titleOf(stop)

    Accessible.description: line.ideaOf(stop) + "\n" + (open ? qsTr("%n star(s)", "", line.starsAt(stop)) : qsTr("Not reached yet"))

    background: Rectangle {
        color: Qt.darker(GoodsColours.grounds[plate.stop - 1], (Theme.dark ? 1.9 : 1) * (plate.down ? 1.12 : plate.hovered ? 1.05 : 1))

        Repeater {
            model: 2

            Toy {
                required property int index

                x: (parent?.width ?? 0) / 2 + (index === 0 ? -1 : 1) * plate.drop * 0.64 - width / 2
                y: plate.drop * 0.36
                width: plate.drop * 0.34
                height: plate.drop * 0.46
                name: plate.sights[1 + index]
                dusk: Theme.dusk
            }
        }

        Toy {
            anchors.horizontalCenter: parent.horizontalCenter
            y: plate.drop * 0.06
            width: plate.drop * 0.9
            height: plate.drop * 0.76
            name: plate.sights[0]
            dusk: Theme.dusk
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
