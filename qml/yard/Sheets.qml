pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Makes each sheet when it is opened, over any that are open already.
Item {
    id: sheets

    required property YardGame game
    required property GameSettings settings
    required property LanguageChoice language
    property Sheet lowest: null
    readonly property bool covering: lowest?.opened ?? false

    signal solutionWanted

    function open(name: string): void {
        lowest = openOver(null, name);
    }

    function openOver(below: Sheet, name: string): Sheet {
        const pages = { rules, menu, levels, codes, editor, settings: preferences, language: languages };
        const sheet = pages[name].createObject(sheets, { below }) as Sheet;
        sheet.pageWanted.connect(page => sheets.openOver(sheet, page));
        sheet.open();
        return sheet;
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
        CodesSheet { game: sheets.game }
    }

    Component {
        id: editor
        EditorSheet { game: sheets.game }
    }

    Component {
        id: preferences
        SettingsSheet {
            settings: sheets.settings
            language: sheets.language
        }
    }

    Component {
        id: languages
        LanguageSheet { language: sheets.language }
    }
}
