import QtQuick
import ShuntingYard

// The white outline of a bay, within its parent.
Rectangle {
    required property real pitch

    anchors.fill: parent
    anchors.margins: pitch / 40
    color: Qt.alpha(Theme.paint, 0.16)
    border.color: Qt.alpha(Theme.paint, 0.9)
    border.width: Math.max(1.5, pitch / 34)
}
