pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

SheetStack {
    id: sheets

    readonly property NodesModel game: model as NodesModel

    function ownPage(name: string): Component {
        const pages = { rules, menu, levels };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        NodesRules {}
    }

    Component {
        id: menu
        NodesMenu { game: sheets.game }
    }

    Component {
        id: levels
        LevelChooser {
            puzzle: sheets.game
            count: sheets.game.levelCount
            current: sheets.game.mode === "levels" ? sheets.game.number : 0
            onChosen: level => sheets.game.openLevel(level)
        }
    }
}
