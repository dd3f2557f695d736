import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Level, moves, par, target and the run's standing.
RowLayout {
    id: bar

    required property YardModel yard

    spacing: Theme.gap

    Figure {
        objectName: "level"
        Layout.fillWidth: true
        label: qsTr("Level")
        value: bar.yard.level
        ink: Theme.brass
    }

    Figure {
        objectName: "moves"
        Layout.fillWidth: true
        label: qsTr("Moves")
        value: bar.yard.moves
    }

    Figure {
        objectName: "par"
        Layout.fillWidth: true
        //: The fewest moves in which the yard can be solved, as in golf.
        label: qsTr("Par")
        value: bar.yard.par
    }

    Figure {
        objectName: "target"
        Layout.fillWidth: true
        //: The number of moves to stay within.
        label: qsTr("Target")
        value: bar.yard.target
    }

    Figure {
        objectName: "standing"
        Layout.fillWidth: true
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
