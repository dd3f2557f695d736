pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

SheetStack {
    id: sheets

    readonly property MazeGame game: model as MazeGame

    function ownPage(name: string): Component {
        const pages = { rules, menu, levels, codes, size, save };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        MazeRules {}
    }

    Component {
        id: menu
        MazeMenu { game: sheets.game }
    }

    Component {
        id: levels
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
        SaveSheet { game: sheets.game }
    }
}
