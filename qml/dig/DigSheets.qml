pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property DigModel game: model as DigModel

    function ownPage(name: string): Component {
        const pages = { rules, levels, ending, older, shelf };
        return pages[name] ?? null;
    }

    Component {
        id: rules
        DigRules {}
    }

    Component {
        id: levels

        SetMap {
            id: map
            levels: sheets.game.levelSet
            inks: DigColours.inks

            title: qsTr("Dig Site")

            ways: [
                GridButton {
                    objectName: "openOlder"
                    glyph: "spade"
                    text: qsTr("Lucky digs")
                    detail: qsTr("New blocks fall by chance")
                    onClicked: map.pageWanted("older")
                },
                ModeButton {
                    puzzle: sheets.game
                    menu: map
                    mode: "endless"
                    glyph: "endless"
                    text: qsTr("Endless")
                    detail: qsTr("Best score: %1").arg(sheets.game.records.bestScore)
                },
                ModeButton {
                    puzzle: sheets.game
                    menu: map
                    mode: "overtime"
                    glyph: "hourglass"
                    //: An endless game in which slides run out, and large sets earn more.
                    text: qsTr("Overtime")
                    detail: qsTr("Best score: %1").arg(sheets.game.records.bestOvertime)
                },
                GridButton {
                    objectName: "openShelf"
                    glyph: "shelf"
                    text: qsTr("Shelf")
                    detail: sheets.game.records.kindsFound + "/" + sheets.game.records.relicKinds
                    onClicked: map.pageWanted("shelf")
                },
                GridButton {
                    objectName: "dealAgain"
                    glyph: "shuffle"
                    text: qsTr("New board")
                    visible: sheets.game.mode === "endless" || sheets.game.mode === "overtime"
                    onClicked: {
                        sheets.game.mode === "endless" ? sheets.game.dealEndless() : sheets.game.dealOvertime();
                        map.finished();
                    }
                }
            ]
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
