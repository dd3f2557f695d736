import QtQuick
import ShuntingYard

// The card of a PuzzleModel that is over.
ClearedCard {
    id: card

    required property PuzzleModel puzzle
    required property int movesForThreeStars
    // Names what follows a win.
    required property string nextText
    readonly property bool won: stars > 0

    stars: puzzle.stars
    outcome: !won ? qsTr("Undo is always free.")
           : puzzle.helped ? qsTr("%n move(s) with help: one star.", "", puzzle.moves)
           : stars < 3 ? qsTr("Moves: %1. Three stars allow %2.").arg(puzzle.moves).arg(movesForThreeStars)
           : qsTr("Done in %n move(s)", "", puzzle.moves)

    buttons: [
        GridButton {
            objectName: "again"
            text: card.won ? qsTr("Try again") : qsTr("Undo")
            onClicked: card.won ? card.puzzle.restart() : card.puzzle.undo(false)
        },
        GridButton {
            objectName: "next"
            primary: true
            text: card.won ? card.nextText : qsTr("Try again")
            onClicked: card.puzzle.openNext()
        }
    ]
}
