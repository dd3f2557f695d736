pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Every level of a set is solved: their pictures come up one by one, over the player's figures.
Sheet {
    id: sheet

    required property LevelSet levels
    required property list<color> inks
    property real shown: 0
    //: Each %1 is a number, and each %2 the most there can be.
    readonly property string figures: qsTr("At par: %1").arg(levels.countOf(3)) + "\n" + qsTr("Stars: %1 of %2").arg(levels.stars()).arg(3 * levels.count)

    objectName: "endingSheet"
    widest: 640
    onAboutToShow: parade.start()
    onOpened: Voice.say(farewell.text + "\n" + figures)
    onAccepted: close()

    Paragraph {
        id: farewell
        horizontalAlignment: Text.AlignHCenter
        text: sheet.levels.farewell()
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
        id: wall
        Layout.alignment: Qt.AlignHCenter
        columns: sheet.levels.groupSize
        spacing: 3

        NumberAnimation {
            id: parade
            target: sheet
            property: "shown"
            to: sheet.levels.count + 1
            duration: Theme.ms(2400)
        }

        Repeater {
            model: sheet.levels.count

            Miniature {
                required property int index

                width: Math.floor((sheet.width - 2 * Theme.margin) / wall.columns) - wall.spacing
                height: Math.min(width, 64)
                opacity: sheet.shown - index
                sketch: sheet.levels.sketchOf(index + 1)
                inks: sheet.inks
            }
        }
    }

    buttons: [
        CopyButton {
            objectName: "copyResult"
            label: qsTr("Copy result")
            content: qsTr("Shunting Yard") + " - " + sheet.title + "\n" + sheet.figures
        },
        GridButton {
            objectName: "endingMap"
            primary: true
            text: qsTr("Levels")
            onClicked: sheet.pageWanted("levels")
        }
    ]
}
