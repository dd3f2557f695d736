import QtQuick
import QtQuick.Templates as T
import ShuntingYard

// Goes to any step of the run.
T.Slider {
    id: slider

    required property Playback playback

    function catchUp(): void {
        if (visible && Math.round(value) !== playback.run.step) {
            playback.goTo(Math.round(value));
        }
    }

    objectName: "scrubber"
    to: playback.run.length
    value: playback.run.step
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    horizontalPadding: Theme.gap
    focusPolicy: Qt.TabFocus
    LayoutMirroring.enabled: false
    onVisibleChanged: if (!visible) focus = false
    onMoved: playback.goTo(Math.round(value))
    // A screen reader sets the value, and moves nothing.
    onValueChanged: Qt.callLater(catchUp) // qmllint disable

    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Steps")
    Accessible.onIncreaseAction: playback.goTo(playback.run.step + 1)
    Accessible.onDecreaseAction: playback.goTo(playback.run.step - 1)

    background: Item {
        Rectangle {
            anchors.centerIn: parent
            width: slider.availableWidth - 20
            height: 8
            radius: 4
            color: Theme.edge

            Rectangle {
                width: parent.width * slider.position
                height: 8
                radius: 4
                color: Theme.accent
            }
        }
    }

    handle: Toy {
        x: slider.leftPadding + slider.position * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: 36
        height: 36
        shadow: false
        name: "trolley"
    }

    FocusRing { focused: slider.visualFocus }
}
