pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property GoodsGame game: model as GoodsGame

    function ownPage(name: string): Component {
        const levels = game.yard.stop > 0 || game.library.isDailyInPlay() ? stop : jobs;
        const pages = { rules, levels, jobs, stop, engines, ending, editor, save, share, codes, newLayout, rename, follow, cards };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        GoodsRules {}
    }

    Component {
        id: codes

        CodesSheet {
            games: sheets.shell.games
            model: sheets.game

            exports: GridButton {
                property bool copied: false

                objectName: "copySolution"
                visible: sheets.game.hasSolution
                glyph: copied ? "check" : "copy"
                text: copied ? qsTr("Copied") : qsTr("Copy the solution")
                detail: sheets.game.solutionCosts ? qsTr("This play then earns one star.") : ""
                onClicked: {
                    Platform.copy(sheets.game.takeSolution());
                    copied = true;
                    Voice.say(text);
                }
            }
        }
    }

    Component {
        id: stop

        StopSheet { line: sheets.game.line }
    }

    Component {
        id: engines

        EnginesSheet {
            line: sheets.game.line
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
        id: rename

        NamingSheet {
            shelf: sheets.game.editor.layouts
            prompt: qsTr("The layout's name")
            current: sheets.game.editor.layout
            onAccepted: closeUnless(sheets.game.editor.renameLayout(name))
        }
    }

    Component {
        id: newLayout

        NewLayoutSheet { game: sheets.game }
    }

    Component {
        id: follow

        FollowSheet { game: sheets.game }
    }

    Component {
        id: cards

        CardsSheet { game: sheets.game }
    }

    Component {
        id: share
        JobShareSheet { game: sheets.game }
    }
}
