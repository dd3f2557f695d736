pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    readonly property DigModel game: model as DigModel

    function ownPage(name: string): Component {
        const pages = { rules, levels, ending, shelf };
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
            game: sheets.game
            inks: DigColours.inks
            title: qsTr("Dig Site")
            ways: [
                GridButton {
                    objectName: "openEndless"
                    glyph: "endless"
                    //: An endless game in which slides run out, and large sets earn more.
                    text: qsTr("Overtime")
                    detail: qsTr("Best score: %1").arg(sheets.game.records.bestOvertime)
                    onClicked: {
                        sheets.game.openMode("overtime");
                        map.finished();
                    }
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
                    visible: sheets.game.mode === "overtime"
                    onClicked: {
                        sheets.game.dealOvertime();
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
        id: shelf
        ShelfSheet { records: sheets.game.records }
    }
}
