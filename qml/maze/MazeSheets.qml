pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property MazeGame game: model as MazeGame

    function ownPage(name: string): Component {
        const pages = { rules, levels, older, pack, ending, codes, size, save };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        MazeRules {}
    }

    Component {
        id: levels

        SetMap {
            id: map
            levels: sheets.game.levelSet
            inks: MazeColours.inks

            title: qsTr("Arrow Maze")

            ways: [
                GridButton {
                    objectName: "openOlder"
                    glyph: "games"
                    text: qsTr("More boards")
                    onClicked: map.pageWanted("older")
                },
                GridButton {
                    objectName: "openEditor"
                    glyph: "pencil"
                    text: qsTr("Editor")
                    visible: !sheets.game.editing
                    onClicked: {
                        sheets.game.editing = true;
                        map.finished();
                    }
                },
                GridButton {
                    objectName: "editCurrent"
                    glyph: "copy"
                    text: qsTr("Edit a copy")
                    visible: !sheets.game.editing && sheets.game.maze.ready
                    onClicked: {
                        sheets.game.editCurrent();
                        map.finished();
                    }
                },
                GridButton {
                    objectName: "leaveEditor"
                    glyph: "play"
                    text: qsTr("Play on")
                    visible: sheets.game.editing
                    onClicked: {
                        sheets.game.editing = false;
                        map.finished();
                    }
                },
                GridButton {
                    objectName: "newBoard"
                    glyph: "plus"
                    text: qsTr("New board")
                    visible: sheets.game.editing
                    onClicked: {
                        sheets.game.editor.startAfresh();
                        map.finished();
                    }
                }
            ]
        }
    }

    Component {
        id: ending

        SetEnding {
            title: qsTr("Arrow Maze")
            levels: sheets.game.levelSet
            inks: MazeColours.inks
        }
    }

    Component {
        id: pack

        Sheet {
            id: page
            objectName: "packSheet"
            //: Several boards that came in one list.
            title: qsTr("Pack")

            BoardList {
                scroller: page.scroller
                game: sheets.game
                inPack: true
                onChosen: page.finished()
            }
        }
    }

    Component {
        id: older
        BoardsSheet { game: sheets.game }
    }

    Component {
        id: codes

        ShareSheet {
            games: sheets.shell.games
            game: sheets.game
            //: %1 is the name of a file.
            onSaved: name => sheets.remark.say(qsTr("Saved as %1").arg(name), false)
        }
    }

    Component {
        id: size
        SizeSheet { game: sheets.game }
    }

    Component {
        id: save

        NamingSheet {
            shelf: sheets.game.shelf
            prompt: qsTr("The board's name")
            current: sheets.game.editor.name

            onAccepted: closeUnless(sheets.game.editor.saveAs(name))
        }
    }
}
