pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Deals a new board of the grade that the player chooses.
Sheet {
    id: sheet

    required property MazeGame game

    objectName: "endlessSheet"
    title: qsTr("Endless")
    widest: 520

    ButtonGrid {
        Repeater {
            model: 3

            GridButton {
                required property int index

                objectName: "grade" + (index + 1)
                text: sheet.game.library.titleOfGrade(index + 1)
                detail: qsTr("Done: %1").arg(sheet.game.tally.winsIn(index + 1, 1)) + "\n" + qsTr("At par: %1").arg(sheet.game.tally.winsIn(index + 1, 3))
                onClicked: {
                    sheet.game.library.deal(index + 1);
                    sheet.game.editing = false;
                    sheet.finished();
                }
            }
        }
    }
}
