import QtQuick
import ShuntingYard

// The name of one of a gamepad's buttons.
Rectangle {
    id: badge

    required property string button
    readonly property int face: button.length === 1 ? "ABXY".indexOf(button) : -1

    objectName: "pad" + button
    z: 3
    implicitWidth: Math.max(height, label.implicitWidth + Theme.gap)
    implicitHeight: Math.round(18 * Theme.windowScale)
    radius: height / 2
    color: Theme.iron
    border.color: Theme.paint

    Lettering {
        id: label
        anchors.centerIn: parent
        text: !Gamepad.hasShapes ? badge.button : badge.face >= 0 ? "×○□△"[badge.face] : ({ LB: "L1", RB: "R1", LS: "L3" })[badge.button] ?? badge.button
        color: Theme.paint
        font.family: Theme.plainSans
        font.pixelSize: Math.round(11 * Theme.windowScale)
        font.bold: true
    }
}
