pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

HowToPlay {
    component Sample: GoodsWagon {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: unit * 0.17
        unit: (parent?.width ?? 0) / (stock.isLong ? 1.7 : 0.95)
        shadow: false
    }

    component Sign: Glyph {
        anchors.fill: parent
        anchors.margins: 4
        color: Theme.accent
    }

    Legend {
        text: qsTr("Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.")

        Sample {
            letter: "A"
            settled: true
        }
    }

    Paragraph {
        text: qsTr("One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine's own track, the headshunt, takes only as many as it has bays.")
    }

    Paragraph {
        text: qsTr("To leave only some of the engine's wagons, you can also tap the first of them and then a track.")
    }

    Topic { text: qsTr("In some jobs") }

    Legend {
        text: qsTr("Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.")

        Sign { name: "shuffle" }
    }

    Legend {
        text: qsTr("A long wagon takes two bays.")

        Sample { letter: "L" }
    }

    Legend {
        text: qsTr("A tanker is never next to the engine. Another wagon must go between, also to couple up.")

        Sample { letter: "T" }
    }

    Legend {
        text: qsTr("The engine stays out of a shed. To work there, the track's wagons and the engine's must together be as long as the shed.")

        Sign { name: "station" }
    }

    Legend {
        text: qsTr("Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.")

        Sign { name: "run-round" }
    }

    Legend {
        text: qsTr("A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.")

        Sign { name: "engine" }
    }

    Topic { text: qsTr("Stars") }

    Paragraph {
        text: qsTr("Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.")
    }

    Topic { text: qsTr("Keys") }

    Paragraph {
        //: Keep the single letters: they are keys.
        text: qsTr("Type a track's number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.")
    }
}
