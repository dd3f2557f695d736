pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

SheetStack {
    id: sheets

    readonly property DigModel game: model as DigModel

    function ownPage(name: string): Component {
        const pages = { rules, menu, levels, shelf };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        DigRules {}
    }

    Component {
        id: menu
        DigMenu { game: sheets.game }
    }

    Component {
        id: levels
        LevelChooser {
            puzzle: sheets.game
            count: sheets.game.digCount
            current: sheets.game.number
            onChosen: level => sheets.game.openDig(level)
        }
    }

    Component {
        id: shelf
        ShelfSheet { records: sheets.game.records }
    }
}
