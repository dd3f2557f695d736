pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The whole line is finished: its engines come up one by one, under the player's figures.
Sheet {
    id: sheet

    required property BranchLine line
    property real shown: 0
    //: Each %1 is a number, and each %2 the most there can be.
    readonly property string figures: qsTr("Jobs done: %1 of %2").arg(line.countOf(1, false)).arg(96)
        + "\n" + qsTr("At par: %1").arg(line.countOf(3, false))
        + "\n" + qsTr("Hard jobs: %1 of %2").arg(line.countOf(1, true)).arg(24)
        + "\n" + qsTr("Stars: %1 of %2").arg(line.stars()).arg(288)

    objectName: "endingSheet"
    title: qsTr("End of the line")
    widest: 520
    onAboutToShow: {
        line.markEnded();
        journey.start();
    }
    onOpened: Voice.say(farewell.text + "\n" + figures)
    onAccepted: close()

    Paragraph {
        id: farewell
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("From the village to the snow, every wagon is where it should be. The line is yours, driver.")
        font.family: Theme.serif
        font.pixelSize: Theme.largeText
    }

    Paragraph {
        objectName: "figures"
        horizontalAlignment: Text.AlignHCenter
        text: sheet.figures
        font.bold: true
    }

    Grid {
        id: parade
        Layout.alignment: Qt.AlignHCenter
        columns: 3

        NumberAnimation {
            id: journey
            target: sheet
            property: "shown"
            to: sheet.line.stops + 1
            duration: Theme.ms(3600)
        }

        Repeater {
            model: sheet.line.stops + 1

            Toy {
                required property int index

                width: Math.floor((sheet.width - 2 * Theme.margin) / parade.columns)
                height: Math.min(80, width * 0.65)
                opacity: sheet.shown - index
                name: "engine"
                variant: index
                heading: 168
            }
        }
    }

    buttons: CopyButton {
        objectName: "copyResult"
        label: qsTr("Copy result")
        content: qsTr("Shunting Yard") + " - " + qsTr("Branch Line") + "\n" + sheet.figures
    }
}
