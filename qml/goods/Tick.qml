import QtQuick
import ShuntingYard

// Marks a wagon or an order as right.
Rectangle {
    objectName: "tick"
    height: width
    radius: width / 2
    color: Theme.invite
    border.color: Theme.paint
    border.width: Math.max(1, width / 12)

    Glyph {
        anchors.fill: parent
        anchors.margins: parent.width / 7
        name: "check"
        color: Theme.paint
    }
}
