import QtQuick
import ShuntingYard

FigureBar {
    id: bar

    required property DigModel game
    readonly property bool endless: game.relicCount === 0

    columnsIfCramped: 2

    Figure {
        objectName: "level"
        visible: bar.game.number > 0
        //: Above the number of an excavation. Keep it short.
        label: qsTr("Dig")
        value: bar.game.number
        ink: Theme.brass
    }

    Figure {
        objectName: "slides"
        //: How many slides of a row or column were made, or are left. Keep them short.
        label: bar.endless ? qsTr("Slides") : qsTr("Slides left")
        value: bar.endless ? bar.game.moves : bar.game.slidesLeft
        ink: !bar.endless && bar.game.slidesLeft <= 2 ? Theme.barBad : Theme.barInk
        glyph: bar.game.helped ? "hint" : ""
        remark: glyph ? qsTr("With help") : ""
    }

    Figure {
        objectName: "found"
        visible: !bar.endless
        label: qsTr("Relics")
        value: bar.game.show.found + "/" + bar.game.relicCount
    }

    Figure {
        objectName: "score"
        label: qsTr("Score")
        value: bar.game.show.score
    }

    Figure {
        objectName: "best"
        visible: bar.game.mode === "endless"
        //: The best score. Keep it short.
        label: qsTr("Best")
        // A new best climbs with the waves, as the score does.
        value: bar.game.records.bestScore === bar.game.score ? bar.game.show.score : bar.game.records.bestScore
        ink: Theme.brass
    }
}
