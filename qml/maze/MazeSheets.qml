pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property MazeGame game: model as MazeGame

    component BoardsPage: Sheet {
        id: page

        required property bool inPack

        BoardList {
            scroller: page.scroller
            game: sheets.game
            inPack: page.inPack
            onChosen: page.finished()
        }
    }

    function ownPage(name: string): Component {
        const pages = { rules, levels, endless, own, pack, ending, codes, size, save };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        MazeRules {}
    }

    Component {
        id: levels

        MazeLevelsSheet { game: sheets.game }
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

        BoardsPage {
            objectName: "packSheet"
            //: Several boards that came in one list.
            title: qsTr("Pack")
            inPack: true
        }
    }

    Component {
        id: own

        BoardsPage {
            objectName: "boardsSheet"
            title: qsTr("Your boards")
            inPack: false
        }
    }

    Component {
        id: endless

        EndlessSheet { game: sheets.game }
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
