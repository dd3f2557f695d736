pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property NodesModel game: model as NodesModel

    function ownPage(name: string): Component {
        const pages = { rules, levels, ending, older };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        NodesRules {}
    }

    Component {
        id: levels

        SetMap {
            id: map
            levels: sheets.game.levelSet
            inks: NodesColours.inks

            title: qsTr("Nodes")

            ways: [
                GridButton {
                    objectName: "openOlder"
                    glyph: "lamp"
                    text: qsTr("Free play")
                    detail: qsTr("Up to 7 nodes and 15 lamps")
                    onClicked: map.pageWanted("older")
                },
                ModeButton {
                    puzzle: sheets.game
                    menu: map
                    mode: "classic"
                    glyph: "loop"
                    text: qsTr("Classic")
                    detail: qsTr("Always 4 nodes and 5 lamps")
                },
                GridButton {
                    objectName: "dealAgain"
                    glyph: "shuffle"
                    text: qsTr("New board")
                    visible: sheets.game.number > 0 && !sheets.game.hasPosts
                    onClicked: {
                        sheets.game.dealAgain();
                        map.finished();
                    }
                }
            ]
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
