import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A small number, with a button each way. They go below the title where it needs the width.
ColumnLayout {
    id: stepper

    property string title
    property int value
    property int least: 1
    property int most
    readonly property bool stacked: Window.width < 250 * Theme.textScale

    signal stepped(int value)

    function step(by: int): void {
        stepped(value + by);
        Voice.say(value);
    }

    spacing: 0

    Paragraph {
        visible: stepper.stacked
        text: stepper.title
    }

    RowLayout {
        spacing: 0

        Paragraph {
            text: stepper.stacked ? "" : stepper.title
            Accessible.ignored: stepper.stacked
        }

        BarButton {
            objectName: stepper.objectName + "-less"
            glyph: "minus"
            ink: Theme.accent
            //: For a screen reader, which reads the name of the number after it.
            text: qsTr("Fewer")
            opacity: stepper.value > stepper.least ? 1 : 0.35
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
}
