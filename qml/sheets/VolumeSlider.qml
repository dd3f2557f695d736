import QtQuick
import QtQuick.Templates as T
import ShuntingYard

T.Slider {
    id: slider

    readonly property real labelRoom: label.width + Theme.margin

    implicitHeight: Math.max(Theme.touch, label.height)
    leftPadding: mirrored ? 4 : labelRoom
    rightPadding: mirrored ? labelRoom : 4
    to: 100
    stepSize: 10
    snapMode: T.Slider.SnapAlways
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.4

    Accessible.role: Accessible.Slider
    Accessible.name: label.text
    Accessible.onIncreaseAction: if (enabled) increase()
    Accessible.onDecreaseAction: if (enabled) decrease()

    background: Progress {
        x: slider.leftPadding
        y: (slider.height - height) / 2
        width: slider.availableWidth
        height: 8
        value: slider.position
        polls: false
        Accessible.ignored: true
    }

    handle: Rectangle {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: 28
        height: 28
        radius: 14
        color: Theme.accent
        border.color: Theme.paper
        border.width: 3
    }

    Lettering {
        id: label
        anchors.left: parent.left
        anchors.leftMargin: 4
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Volume")
        font.bold: true
    }

    FocusRing { focused: slider.visualFocus }
}
