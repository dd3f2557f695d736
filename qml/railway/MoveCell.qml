import QtQuick
import ShuntingYard

// One move of the review's strip.
Pressable {
    id: cell

    required property int index
    required property string label
    required property string sentence
    required property int cost
    property bool current: false
    readonly property color ink: cost > 0 ? Theme.paper : Theme.ink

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
        spacing: -2

        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            text: cell.cost > 0 ? "\u200E+" + cell.cost : cell.cost < 0 ? "?" : cell.index + 1
            color: cell.cost > 0 ? cell.ink : Theme.muted
            font.bold: cell.cost !== 0
            font.pixelSize: cell.cost > 0 ? Theme.bodyText : Theme.smallText
            Accessible.ignored: true
        }

        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            // The mark keeps it left to right in any language.
            text: "\u200E" + cell.label
            color: cell.ink
            font.bold: cell.cost <= 0
            font.pixelSize: cell.cost > 0 ? Theme.smallText : Theme.bodyText
            Accessible.ignored: true
        }
    }
}
