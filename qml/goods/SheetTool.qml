import QtQuick
import ShuntingYard

// One of a row of small buttons at the foot of a sheet.
BarButton {
    id: tool

    property bool primary: false
    readonly property ButtonGrid grid: parent as ButtonGrid

    width: grid?.cellWidth ?? 0
    height: grid?.cellHeight ?? 0
    // With large text the row would break into several, and leave the sheet no room.
    labelled: Window.height > 520 * Theme.textScale || Window.width > 600 * Theme.textScale
    ink: primary ? Theme.accentInk : Theme.ink

    Rectangle {
        anchors.fill: parent
        z: -2
        visible: tool.primary
        radius: Theme.radius - 2
        color: Theme.accent
    }
}
