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
            onSolutionWanted: sheets.solutionWanted()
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
            readonly property GoodsEditor draft: sheets.game.editor
            readonly property string name: draft.shelf.tidied(typed)

            prompt: qsTr("The job's name")
            current: draft.name
            taken: draft.shelf.codeOf(name) !== ""
            deletable: taken && name === current
            onDeleteWanted: draft.shelf.remove(name)
            onAccepted: {
                problem = draft.saveAs(name);
                if (problem === "") {
                    close();
                }
            }
        }
    }

    Component {
        id: share
        JobShareSheet { game: sheets.game }
    }
}
