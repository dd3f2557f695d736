pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property DigModel game: model as DigModel

    function ownPage(name: string): Component {
        const pages = { rules, menu, levels, ending, older, shelf };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        DigRules {}
    }

    Component {
        id: menu
        DigMenu {
            game: sheets.game
        }
    }

    Component {
        id: levels

        SetMap {
            id: map
            levels: sheets.game.levelSet
            inks: DigColours.inks

            buttons: GridButton {
                objectName: "openOlder"
                text: qsTr("Lucky digs")
                onClicked: map.pageWanted("older")
            }
        }
    }

    Component {
        id: ending

        SetEnding {
            title: qsTr("Dig Site")
            levels: sheets.game.levelSet
            inks: DigColours.inks
        }
    }

    Component {
        id: older

        LevelChooser {
            title: qsTr("Lucky digs")
            puzzle: sheets.game
            count: sheets.game.digCount
            current: sheets.game.mode === "digs" ? sheets.game.number : 0
            onChosen: level => sheets.game.openDig(level)
        }
    }

    Component {
        id: shelf
        ShelfSheet { records: sheets.game.records }
    }
}
