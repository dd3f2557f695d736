import QtQuick
import ShuntingYard

// The white outline of a bay.
Rectangle {
    required property rect area
    required property real pitch

    x: area.x + pitch / 40
    y: area.y + pitch / 40
    width: area.width - pitch / 20
    height: area.height - pitch / 20
    color: Qt.alpha(Theme.paint, 0.16)
    border.color: Qt.alpha(Theme.paint, 0.9)
    border.width: Math.max(1.5, pitch / 34)
}
