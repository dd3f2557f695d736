pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The sheets that every screen has.
PageSource {
    id: pages

    // A game gives its own here, with "levels" and "rules" among them.
    function ownPage(name: string): Component {
        return null;
    }

    function page(name: string): Component {
        const shared = { menu, solutions, settings, language, about, licence, progress, afresh, codes, choice, price, calendar };
        return pages.ownPage(name) ?? shared[name];
    }

    Component {
        id: codes

        CodesSheet {
            games: pages.shell.games
            model: pages.model
        }
    }

    Component {
        id: choice
        ChoiceSheet { games: pages.shell.games }
    }

    Component {
        id: price

        QuestionSheet {
            title: qsTr("Show a move?")
            action: qsTr("Show the move")
            harmless: true
            onAboutToShow: text = pages.model.status.hintPrice
            onConfirmed: {
                close();
                pages.model.askHint();
            }
        }
    }

    Component {
        id: calendar
        CalendarSheet { games: pages.shell.games }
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
        SettingsSheet { shell: pages.shell }
    }

    Component {
        id: language
        LanguageSheet { language: pages.shell.language }
    }

    Component {
        id: progress
        ProgressSheet { keeper: pages.shell.progress }
    }

    Component {
        id: afresh
        AfreshSheet { keeper: pages.shell.progress }
    }

    Component {
        id: menu

        GameMenu { model: pages.model }
    }

    Component {
        id: solutions

        SolutionsSheet { model: pages.model }
    }
}
