import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Which yard this is, moves, par, target, and the run's standing or the daily streak.
FigureBar {
    id: bar

    required property YardGame game
    readonly property YardModel yard: game.yard
    readonly property int reach: game.hints.reach

    columnsIfCramped: yard.proven ? 3 : 2
    // There is nothing to tell until the first yard is dealt.
    opacity: yard.wagons > 0 ? 1 : 0

    Figure {
        objectName: "level"
        //: "Daily" stands above the date of the daily yard. Keep these short.
        label: [qsTr("Level"), qsTr("Daily"), qsTr("Practice"), qsTr("Wagons")][bar.yard.mode]
        value: bar.yard.mode === YardModel.Daily ? bar.game.records.dailyDate
             : bar.yard.mode === YardModel.Own ? bar.yard.wagons : bar.yard.level
        ink: Theme.brass
    }

    Figure {
        objectName: "moves"
        label: qsTr("Moves")
        value: bar.yard.moves
        glyph: bar.yard.helped && !bar.yard.practising ? "hint" : ""
        remark: glyph ? qsTr("With help") : ""
    }

    Figure {
        objectName: "par"
        Layout.columnSpan: bar.columns === 2 ? 2 : 1
        //: The fewest moves in which the yard can be solved, as in golf.
        label: bar.yard.proven ? qsTr("Par") : qsTr("Best found, not proved")
        value: bar.yard.par
        glyph: ["", "check", "close"][bar.reach]
        ink: bar.reach === YardHints.Lost ? Theme.barBad : glyph ? Theme.barGood : Theme.barInk
        remark: ["", qsTr("Par is within reach"), qsTr("Par is out of reach")][bar.reach]
    }

    Figure {
        objectName: "target"
        //: The number of moves to stay within.
        label: qsTr("Target")
        visible: bar.yard.proven
        value: bar.yard.target
    }

    Figure {
        objectName: "streak"
        visible: bar.yard.mode === YardModel.Daily
        //: Days in a row with the daily yard solved. Keep it short.
        label: qsTr("Streak")
        value: bar.game.records.streak
    }

    Figure {
        objectName: "standing"
        visible: bar.yard.mode === YardModel.Run && !bar.yard.practising
        //: A game of twelve levels. Below it stands how it is going.
        label: qsTr("Run")
        value: {
            const spare = bar.yard.spareMoves;
            if (spare === 0) {
                //: The run has used exactly its targets. Keep it short.
                return qsTr("Even");
            }
            //: Moves in hand against the run's targets. Keep it short.
            return spare > 0 ? qsTr("%n spare", "", spare)
            //: Moves over the run's targets. Keep it short.
                             : qsTr("%n over", "", -spare);
        }
        ink: bar.yard.spareMoves < 0 ? Theme.barBad : Theme.barGood
    }
}
