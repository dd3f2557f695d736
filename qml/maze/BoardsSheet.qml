pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property MazeGame game
    readonly property MazeLibrary library: game.library

    function leave(): void {
        game.editing = false;
        finished();
    }

    component BoardButton: StarButton {
        required property string modelData

        objectName: "board-" + modelData
        text: sheet.library.titleOf(modelData)
        stars: sheet.library.starsOf(modelData)
        onClicked: {
            sheet.library.open(modelData);
            sheet.leave();
        }
    }

    objectName: "boardsSheet"
    title: qsTr("Level map")
    widest: 640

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

    LongList {
        scroller: sheet.scroller
        count: sheet.game.shelf.count

        delegate: LongRow {
            id: own

            readonly property string name: sheet.game.shelf.nameAt(row)

            RowLayout {
                anchors.fill: parent

                PlateButton {
                    objectName: "own" + own.row
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: own.name
                    oneLine: true
                    onClicked: {
                        sheet.game.playOwn(own.name);
                        sheet.finished();
                    }
                }

                BarButton {
                    objectName: "editOwn" + own.row
                    glyph: "pencil"
                    text: qsTr("Editor")
                    ink: Theme.ink
                    onClicked: {
                        sheet.game.editOwn(own.name);
                        sheet.finished();
                    }

                    Accessible.description: own.name
                }
            }
        }
    }
}
