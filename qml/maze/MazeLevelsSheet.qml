pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Sheet {
    id: sheet

    required property MazeGame game
    readonly property MazeLibrary library: game.library

    function leave(): void {
        game.editing = false;
        finished();
    }

    component BoardButton: PictureButton {
        required property string modelData

        objectName: "board-" + modelData
        implicitWidth: 124 * Theme.textScale
        sketch: sheet.library.sketchOf(modelData)
        inks: MazeColours.inks
        text: sheet.library.titleOf(modelData)
        stars: sheet.library.starsOf(modelData)
        onClicked: {
            sheet.library.open(modelData);
            sheet.leave();
        }
    }

    objectName: "boardsSheet"
    title: qsTr("More boards")
    widest: 640

    ButtonGrid {
        visible: sheet.game.pack.count > 0

        GridButton {
            objectName: "openPack"
            glyph: "paste"
            text: qsTr("Pack")
            onClicked: sheet.pageWanted("pack")
        }
    }

    Topic { text: qsTr("First steps") }

    ButtonGrid {
        Repeater {
            model: sheet.library.lessons
            BoardButton {}
        }
    }

    Topic { text: qsTr("The classic boards") }

    Paragraph {
        text: qsTr("By the authors of MoonShadow's Arrow Maze page on ToothyWiki.")
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }

    ButtonGrid {
        Repeater {
            model: sheet.library.classics
            BoardButton {}
        }
    }

    Topic { text: qsTr("New board") }

    ButtonGrid {
        Repeater {
            model: 3

            GridButton {
                required property int index

                objectName: "grade" + (index + 1)
                text: sheet.library.titleOfGrade(index + 1)
                detail: qsTr("Done: %1").arg(sheet.game.tally.winsIn(index + 1, 1)) + "\n" + qsTr("At par: %1").arg(sheet.game.tally.winsIn(index + 1, 3))
                onClicked: {
                    sheet.library.deal(index + 1);
                    sheet.leave();
                }
            }
        }
    }

    Topic {
        visible: sheet.game.shelf.count > 0
        text: qsTr("Your boards")
    }

    BoardList {
        scroller: sheet.scroller
        game: sheet.game
        inPack: false
        onChosen: sheet.finished()
    }
}
