pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// One move of the review's strip: its wagons and their track, as they look on the board.
Pressable {
    id: cell

    required property int index
    required property list<string> wagons
    required property string track
    required property bool fetches
    required property string sentence
    required property int cost
    property bool current: false
    readonly property color ink: cost > 0 ? Theme.paper : Theme.ink
    readonly property real unit: Math.round(Theme.bodyText * 1.4)

    implicitWidth: Math.max(Theme.touch, row.width + 10)
    objectName: "move" + (index + 1)
    focusPolicy: Qt.NoFocus
    text: sentence

    Accessible.description: cost > 0 ? qsTr("%n move(s) lost", "", cost) : cost < 0 ? qsTr("Too hard to judge") : ""

    background: Rectangle {
        radius: Theme.gap
        color: cell.cost > 0 ? Theme.bad : Theme.well
        border.color: cell.current ? Theme.ink : Theme.edge
        border.width: cell.current ? 3 : 1
    }

    Column {
        anchors.centerIn: parent

        Lettering {
            anchors.horizontalCenter: parent.horizontalCenter
            text: cell.cost > 0 ? "\u200E+" + cell.cost : cell.cost < 0 ? "?" : cell.index + 1
            color: cell.cost > 0 ? cell.ink : Theme.muted
            font.bold: cell.cost !== 0
            font.pixelSize: Theme.smallText
        }

        // What is fetched goes from the track's sign, and anything else to it, the way the text runs.
        Row {
            id: row
            anchors.horizontalCenter: parent.horizontalCenter
            layoutDirection: cell.fetches !== Theme.mirrored ? Qt.RightToLeft : Qt.LeftToRight
            LayoutMirroring.enabled: false
            LayoutMirroring.childrenInherit: true

            Row {
                Repeater {
                    model: cell.wagons

                    NumberPlate {
                        required property string modelData

                        width: cell.unit
                        number: Number(modelData) || 0
                        label: modelData
                    }
                }
            }

            Glyph {
                objectName: "way"
                anchors.verticalCenter: parent.verticalCenter
                rotation: Theme.mirrored && cell.track !== "" ? 180 : 0
                width: cell.unit * (cell.track === "" ? 1 : 0.62)
                height: width
                name: cell.track === "" ? "run-round" : "next"
                color: cell.ink
            }

            TrackSign {
                width: cell.unit
                visible: name !== ""
                name: cell.track
            }
        }
    }
}
