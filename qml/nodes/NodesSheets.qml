pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property NodesModel game: model as NodesModel

    function ownPage(name: string): Component {
        const pages = { rules, menu, levels, ending, older };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        NodesRules {}
    }

    Component {
        id: menu
        NodesMenu {
            game: sheets.game
        }
    }

    Component {
        id: levels

        SetMap {
            id: map
            levels: sheets.game.levelSet
            inks: NodesColours.inks

            buttons: GridButton {
                objectName: "openOlder"
                text: qsTr("Free play")
                onClicked: map.pageWanted("older")
            }
        }
    }

    Component {
        id: ending

        SetEnding {
            title: qsTr("Nodes")
            levels: sheets.game.levelSet
            inks: NodesColours.inks
        }
    }

    Component {
        id: older

        LevelChooser {
            title: qsTr("Free play")
            puzzle: sheets.game
            count: sheets.game.levelCount
            current: sheets.game.mode === "levels" ? sheets.game.number : 0
            onChosen: level => sheets.game.openLevel(level)
        }
    }
}
