import QtQuick
import QtQuick.Layouts
import ShuntingYard

PuzzleResult {
    id: card

    required property DigModel game

    puzzle: game
    heading: won ? qsTr("All relics found") : qsTr("No slides are left")
    movesForThreeStars: game.slidesForThreeStars
    nextText: game.number === 0 ? qsTr("Digs") : game.number === game.digCount ? qsTr("Endless") : qsTr("Next dig")

    RelicTray {
        Layout.fillWidth: true
        visible: Theme.textSize < 1.2 && card.room.height > 400
        game: card.game
        largest: card.room.height > 620 ? 60 : 40
    }
}
