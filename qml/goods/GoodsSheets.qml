pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

SheetStack {
    id: sheets

    readonly property GoodsGame game: model as GoodsGame

    signal solutionWanted

    function ownPage(name: string): Component {
        const pages = { rules, menu, levels, editor, save, share };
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
        JobShareSheet { editor: sheets.game.editor }
    }
}
