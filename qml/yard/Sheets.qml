pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

SheetStack {
    id: sheets

    readonly property YardGame game: shell.games.yard

    signal solutionWanted

    function ownPage(name: string): Component {
        const pages = { rules, menu, levels, codes, editor, settings };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        RulesSheet {}
    }

    Component {
        id: menu
        MenuSheet {
            game: sheets.game
            onSolutionWanted: sheets.solutionWanted()
        }
    }

    Component {
        id: levels
        LevelsSheet { game: sheets.game }
    }

    Component {
        id: codes
        CodesSheet {
            function read(text: string): string {
                return sheets.game.library.playCode(text);
            }

            label: qsTr("This yard's code")
            prompt: qsTr("A code to play")
            code: sheets.game.yard.code
            // Far more than any code needs.
            longest: 400
        }
    }

    Component {
        id: editor
        EditorSheet { game: sheets.game }
    }

    Component {
        id: settings
        YardSettings { shell: sheets.shell }
    }
}
