pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

SheetStack {
    id: sheets

    readonly property MazeGame game: shell.games.maze

    function ownPage(name: string): Component {
        const pages = { rules, menu, boards, codes, size, save };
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
        id: boards
        BoardsSheet { game: sheets.game }
    }

    Component {
        id: codes
        ShareSheet { game: sheets.game }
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
