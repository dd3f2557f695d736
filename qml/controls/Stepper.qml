import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import ShuntingYard

// A small number, with a button each way. They go below the title where it needs the width.
Item {
    id: stepper

    property string title
    property alias value: box.value
    property alias least: box.from
    property alias most: box.to
    readonly property bool stacked: width > 0 && width < 200 * Theme.textScale

    signal stepped(int value)

    function step(by: int): void {
        stepped(Math.max(least, Math.min(most, value + by)));
        Voice.say(value);
    }

    // A button of its own, since Qt 6.4's SpinBox loses the second of two quick touches.
    component Step: BarButton {
        y: ((parent?.height ?? 0) - height) / 2
        ink: Theme.accent
        focusPolicy: Qt.NoFocus
        autoRepeat: true
    }

    Layout.fillWidth: true
    implicitHeight: stacked ? label.height + box.height : Math.max(label.height, box.height)

    Words {
        id: label
        anchors.left: parent.left
        y: stepper.stacked ? 0 : (stepper.height - height) / 2
        width: stepper.width - (stepper.stacked ? 0 : box.width)
        text: stepper.title
    }

    T.SpinBox {
        id: box
        anchors.right: parent.right
        y: stepper.stacked ? label.height : (stepper.height - height) / 2
        implicitWidth: 2 * Theme.touch + Math.max(Theme.largeText * 1.5, implicitContentWidth)
        implicitHeight: Math.max(Theme.touch, implicitContentHeight)
        leftPadding: Theme.touch
        rightPadding: Theme.touch
        from: 1
        onValueModified: stepper.step(0)

        Accessible.name: stepper.title

        contentItem: Words {
            horizontalAlignment: Text.AlignHCenter
            text: box.value
            font.pixelSize: Theme.largeText
            font.bold: true
            wrapMode: Text.NoWrap
        }

        down.indicator: Step {
            objectName: stepper.objectName + "-less"
            x: box.mirrored ? box.width - width : 0
            glyph: "minus"
            //: For a screen reader, which reads the name of the number after it.
            text: qsTr("Fewer")
            onClicked: stepper.step(-1)

            Accessible.description: stepper.title
        }

        up.indicator: Step {
            objectName: stepper.objectName + "-more"
            x: box.mirrored ? 0 : box.width - width
            glyph: "plus"
            //: For a screen reader, which reads the name of the number after it.
            text: qsTr("More")
            onClicked: stepper.step(1)

            Accessible.description: stepper.title
        }

        FocusRing { focused: box.activeFocus }
    }
}
