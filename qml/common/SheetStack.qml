pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Makes each sheet when it is opened, over any that are open already.
Item {
    id: stack

    required property Shell shell
    property Sheet lowest: null
    readonly property bool covering: lowest?.opened ?? false

    // Each game gives its own pages here, with "menu" and "rules" among them.
    function ownPage(name: string): Component {
        return null;
    }

    function open(name: string): void {
        lowest = openOver(null, name);
    }

    function openOver(below: Sheet, name: string): Sheet {
        const shared = { settings, language, games, about, progress, afresh };
        const sheet = (stack.ownPage(name) ?? shared[name]).createObject(stack, { below }) as Sheet;
        sheet.pageWanted.connect(page => page === "station" ? stack.leave(sheet) : stack.openOver(sheet, page));
        sheet.open();
        return sheet;
    }

    function leave(sheet: Sheet): void {
        sheet.finished();
        shell.games.current = "station";
    }

    Component {
        id: about
        AboutSheet {}
    }

    Component {
        id: settings
        SettingsSheet { shell: stack.shell }
    }

    Component {
        id: language
        LanguageSheet { language: stack.shell.language }
    }

    Component {
        id: progress
        ProgressSheet { keeper: stack.shell.progress }
    }

    Component {
        id: afresh
        AfreshSheet { keeper: stack.shell.progress }
    }

    Component {
        id: games
        GamesSheet { games: stack.shell.games }
    }
}
