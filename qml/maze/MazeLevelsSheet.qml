pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The fixed levels and the classic boards, under the ways to new boards and the player's own.
SetMap {
    id: sheet

    readonly property MazeGame maze: game as MazeGame

    component Way: GridButton {
        required property string page

        onClicked: sheet.pageWanted(page)
    }

    function setEditing(editing: bool): void {
        maze.editing = editing;
        finished();
    }

    inks: MazeColours.inks
    title: qsTr("Arrow Maze")
    ways: [
        GridButton {
            objectName: "toClassics"
            glyph: "games"
            text: qsTr("Classic")
            onClicked: sheet.scroller.scrollTo(classics.y)
        },
        Way { objectName: "openEndless"; page: "endless"; glyph: "endless"; text: qsTr("Endless") },
        GridButton {
            objectName: sheet.maze.editing ? "leaveEditor" : "openEditor"
            glyph: sheet.maze.editing ? "play" : "pencil"
            text: sheet.maze.editing ? qsTr("Play on") : qsTr("Editor")
            onClicked: sheet.setEditing(!sheet.maze.editing)
        },
        GridButton {
            objectName: sheet.maze.editing ? "newBoard" : "editCurrent"
            glyph: sheet.maze.editing ? "plus" : "copy"
            text: sheet.maze.editing ? qsTr("New board") : qsTr("Edit a copy")
            visible: sheet.maze.editing || sheet.maze.maze.ready
            onClicked: {
                sheet.maze.editing ? sheet.maze.editor.startAfresh() : sheet.maze.editCurrent();
                sheet.finished();
            }
        },
        Way { objectName: "openOwn"; page: "own"; glyph: "save"; text: qsTr("Your boards"); visible: sheet.maze.shelf.count > 0 },
        Way { objectName: "openPack"; page: "pack"; glyph: "paste"; text: qsTr("Pack"); visible: sheet.maze.pack.count > 0 }
    ]

    Topic {
        id: classics

        text: qsTr("The classic boards")
    }

    Paragraph {
        text: qsTr("By the authors of MoonShadow's Arrow Maze page on ToothyWiki.")
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }

    ButtonGrid {
        Repeater {
            model: sheet.maze.library.classics

            PictureButton {
                required property string modelData

                objectName: "board-" + modelData
                implicitWidth: 124 * Theme.textScale
                sketch: sheet.maze.library.sketchOf(modelData)
                inks: MazeColours.inks
                text: sheet.maze.library.titleOf(modelData)
                stars: sheet.maze.library.starsOf(modelData)
                onClicked: {
                    sheet.maze.library.open(modelData);
                    sheet.setEditing(false);
                }
            }
        }
    }
}
