import QtQuick
import QtQuick.Layouts
import ShuntingYard

// One level as a stop on the map's line.
Pressable {
    id: stop

    required property int level
    required property bool reached
    required property int stars
    required property int bestMoves
    required property int bestPar
    //: A personal best: the moves, and the par of that yard. Keep it short.
    readonly property string best: bestMoves > 0 ? qsTr("Best %1, par %2").arg(bestMoves).arg(bestPar) : ""

    objectName: "level" + level
    text: qsTr("Level %1").arg(level)
    enabled: reached
    opacity: 1
    verticalPadding: 4

    Accessible.description: reached ? best : qsTr("Not reached yet")

    background: Rectangle {
        radius: Theme.radius
        color: stop.enabled && stop.hovered ? Theme.well : "transparent"

        // The line runs through the middle of each sign, and on into the next stop.
        Item {
            y: 4 + Theme.titleText - height / 2
            width: parent.width
            height: 16
            opacity: stop.reached ? 1 : 0.3

            Repeater {
                model: 10

                Rectangle {
                    required property int index

                    x: (index + 0.3) * (parent?.width ?? 0) / 10
                    width: 4
                    height: 16
                    color: Theme.sleeper
                }
            }

            Rectangle {
                y: 3
                width: parent.width
                height: 2
                color: Theme.muted
            }

            Rectangle {
                y: 11
                width: parent.width
                height: 2
                color: Theme.muted
            }
        }
    }

    contentItem: ColumnLayout {
        spacing: 2

        Rectangle {
            Layout.alignment: Qt.AlignHCenter
            implicitWidth: Theme.titleText * 2
            implicitHeight: implicitWidth
            radius: width / 2
            color: stop.reached ? Theme.accent : Theme.well
            border.color: stop.reached ? Theme.brass : Theme.edge
            border.width: 3

            Heading {
                anchors.centerIn: parent
                text: stop.level
                color: stop.reached ? Theme.accentInk : Theme.muted
                font.pixelSize: Theme.largeText
                Accessible.ignored: true
            }
        }

        Stars {
            Layout.alignment: Qt.AlignHCenter
            visible: stop.reached
            count: stop.stars
        }

        Glyph {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: Theme.bodyText * 1.2
            Layout.preferredHeight: Theme.bodyText * 1.2
            visible: !stop.reached
            name: "lock"
            color: Theme.muted
        }

        Words {
            Layout.fillWidth: true
            Layout.fillHeight: true
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignTop
            text: stop.best
            color: Theme.muted
            font.pixelSize: Theme.smallText
            Accessible.ignored: true
        }
    }
}
