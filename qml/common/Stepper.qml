import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A small number, with a button each way. They go below the title where it needs the width.
GridLayout {
    id: stepper

    property string title
    property int value
    property int most
    readonly property bool stacked: Window.width < 250 * Theme.textScale

    signal stepped(int value)

    function step(by: int): void {
        stepped(value + by);
        Voice.say(value);
    }

    columns: 4
    columnSpacing: 0
    rowSpacing: 0

    Words {
        Layout.fillWidth: true
        Layout.columnSpan: stepper.stacked ? 4 : 1
        text: stepper.title
    }

    BarButton {
        objectName: stepper.objectName + "-less"
        glyph: "minus"
        ink: Theme.accent
        //: For a screen reader, which reads the name of the number after it.
        text: qsTr("Fewer")
        opacity: stepper.value > 1 ? 1 : 0.35
        onClicked: stepper.step(-1)

        Accessible.description: stepper.title
    }

    Words {
        Layout.minimumWidth: Theme.largeText * 1.5
        horizontalAlignment: Text.AlignHCenter
        text: stepper.value
        font.pixelSize: Theme.largeText
        font.bold: true
    }

    BarButton {
        objectName: stepper.objectName + "-more"
        glyph: "plus"
        ink: Theme.accent
        //: For a screen reader, which reads the name of the number after it.
        text: qsTr("More")
        opacity: stepper.value < stepper.most ? 1 : 0.35
        onClicked: stepper.step(1)

        Accessible.description: stepper.title
    }
}
