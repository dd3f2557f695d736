pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property GoodsGame game: model as GoodsGame
    property int chosenStop: 1

    function ownPage(name: string): Component {
        const pages = { rules, menu, levels, jobs, stop, engines, arrival, ending, editor, save, share };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        GoodsRules {}
    }

    Component {
        id: menu
        GoodsMenu {
            game: sheets.game
        }
    }

    Component {
        id: levels

        LineSheet {
            line: sheets.game.line
            onStopChosen: number => {
                sheets.chosenStop = number;
                pageWanted("stop");
            }
        }
    }

    Component {
        id: stop

        StopSheet {
            line: sheets.game.line
            stop: sheets.chosenStop
        }
    }

    Component {
        id: engines

        EnginesSheet {
            line: sheets.game.line
            settings: sheets.shell.settings
        }
    }

    Component {
        id: arrival

        ArrivalSheet {
            game: sheets.game
            settings: sheets.shell.settings
        }
    }

    Component {
        id: ending
        EndingSheet { line: sheets.game.line }
    }

    Component {
        id: jobs
        JobsSheet { game: sheets.game }
    }

    Component {
        id: editor
        JobEditor { game: sheets.game }
    }

    Component {
        id: save

        NamingSheet {
            shelf: sheets.game.editor.shelf
            prompt: qsTr("The job's name")
            current: sheets.game.editor.name

            onAccepted: closeUnless(sheets.game.editor.saveAs(name))
        }
    }

    Component {
        id: share
        JobShareSheet { game: sheets.game }
    }
}
