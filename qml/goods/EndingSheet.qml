import QtQuick
import ShuntingYard

// The whole line is finished: the train runs all of it once more, past the player's figures.
Sheet {
    id: sheet

    required property BranchLine line
    //: Each %1 is a number, and each %2 the most there can be.
    readonly property string figures: qsTr("Jobs done: %1 of %2").arg(line.countOf(1, false)).arg(96)
        + "\n" + qsTr("At par: %1").arg(line.countOf(3, false))
        + "\n" + qsTr("Hard jobs: %1 of %2").arg(line.countOf(1, true)).arg(24)
        + "\n" + qsTr("Stars: %1 of %2").arg(line.stars()).arg(288)

    objectName: "endingSheet"
    title: qsTr("End of the line")
    offersRules: false
    widest: 820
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

    LineMap {
        id: map
        line: sheet.line
        choosing: false

        NumberAnimation {
            id: journey
            target: map
            property: "train"
            from: 1
            to: sheet.line.stops
            duration: Theme.ms(7000)
            easing.type: Easing.InOutSine
        }
    }

    buttons: CopyButton {
        objectName: "copyResult"
        label: qsTr("Copy result")
        content: qsTr("Shunting Yard") + " - " + qsTr("Branch Line") + "\n" + sheet.figures
    }
}
