pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property YardGame game: model as YardGame

    function ownPage(name: string): Component {
        const pages = { rules, levels, start, editor };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        RulesSheet {}
    }

    Component {
        id: levels
        LevelsSheet { game: sheets.game }
    }

    Component {
        id: start

        LevelsSheet {
            game: sheets.game
            startsRun: true
        }
    }

    Component {
        id: editor
        EditorSheet { game: sheets.game }
    }
}
