pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property NodesModel game: model as NodesModel

    function ownPage(name: string): Component {
        const pages = { rules, levels, ending, endless };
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
            game: sheets.game
            inks: NodesColours.inks
            title: qsTr("Nodes")
            ways: [
                GridButton {
                    objectName: "openEndless"
                    glyph: "endless"
                    text: qsTr("Free play")
                    detail: qsTr("Up to 7 nodes and 15 lamps")
                    onClicked: map.pageWanted("endless")
                },
                GridButton {
                    objectName: "dealAgain"
                    glyph: "shuffle"
                    text: qsTr("New board")
                    visible: sheets.game.mode === "levels"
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
        id: endless

        FreePlaySheet {
            game: sheets.game
            allOpen: sheets.shell.settings.allOpen
        }
    }
}
