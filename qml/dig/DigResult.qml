import QtQuick
import QtQuick.Layouts
import ShuntingYard

ClearedCard {
    id: card

    required property DigModel game
    readonly property bool won: game.stars > 0

    heading: won ? qsTr("All relics found") : qsTr("No slides are left")
    stars: game.stars
    outcome: !won ? qsTr("Undo is always free.")
           : game.helped ? qsTr("%n move(s) with help: one star.", "", game.moves)
           : stars < 3 ? qsTr("Moves: %1. Three stars allow %2.").arg(game.moves).arg(game.slidesForThreeStars)
           : qsTr("Done in %n move(s)", "", game.moves)

    RelicTray {
        Layout.fillWidth: true
        visible: Theme.textSize < 1.2 && card.room.height > 400
        game: card.game
        largest: card.room.height > 620 ? 60 : 40
    }

    buttons: [
        GridButton {
            objectName: "again"
            text: card.won ? qsTr("Try again") : qsTr("Undo")
            onClicked: card.won ? card.game.restart() : card.game.undo(false)
        },
        GridButton {
            objectName: "next"
            primary: true
            text: !card.won ? qsTr("Try again") : card.game.number === 0 ? qsTr("Digs")
                : card.game.number === card.game.digCount ? qsTr("Endless") : qsTr("Next dig")
            onClicked: card.game.openNext()
        }
    ]
}
