pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Makes each sheet when it is opened, over any that are open already.
Item {
    id: stack

    required property Shell shell
    property GameModel model: null
    // Where what a sheet has done is told.
    readonly property Remark remark: Remark {}
    property Sheet lowest: null
    readonly property bool covering: lowest?.opened ?? false

    // A game gives its own pages here, with "menu", "levels" and "rules" among them.
    function ownPage(name: string): Component {
        return null;
    }

    function open(name: string): void {
        lowest = openOver(null, name);
    }

    function openOver(below: Sheet, name: string): Sheet {
        const shared = { settings, language, games, about, licence, progress, afresh, codes, choice, price, calendar };
        const sheet = (stack.ownPage(name) ?? shared[name]).createObject(stack, { below }) as Sheet;
        sheet.pageWanted.connect(page => {
            if (page === "station") {
                sheet.finished();
                stack.shell.games.current = page;
            } else {
                stack.openOver(sheet, page);
            }
        });
        sheet.pasteWanted.connect(() => sheet.finishUnless(stack.paste()));
        sheet.open();
        return sheet;
    }

    // Opens the code on the clipboard. It gives what is wrong, or nothing.
    function paste(): string {
        const problem = shell.games.paste(Platform.pasted());
        if (problem === "") {
            return "";
        }
        //: %1 says why.
        return qsTr("The pasted text cannot be played: %1").arg(problem);
    }

    Connections {
        target: stack.shell.games
        enabled: stack.visible

        function onChoiceWanted(): void {
            stack.open("choice");
        }
    }

    Component {
        id: codes

        CodesSheet {
            games: stack.shell.games
            model: stack.model
        }
    }

    Component {
        id: choice
        ChoiceSheet { games: stack.shell.games }
    }

    Component {
        id: price

        QuestionSheet {
            title: qsTr("Take a hint?")
            action: qsTr("Show the hint")
            harmless: true
            onAboutToShow: text = stack.model.status.hintPrice
            onConfirmed: {
                close();
                stack.model.askHint();
            }
        }
    }

    Component {
        id: calendar
        CalendarSheet { games: stack.shell.games }
    }

    Component {
        id: about
        AboutSheet {}
    }

    Component {
        id: licence
        LicenceSheet {}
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
