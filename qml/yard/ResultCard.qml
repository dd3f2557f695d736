import QtQuick
import ShuntingYard

// The stars for a solved yard, and the way on.
ClearedCard {
    id: card

    required property YardGame game
    readonly property YardModel yard: game.yard

    signal proceeded

    heading: yard.mode === YardModel.Run ? qsTr("Level %1 cleared").arg(yard.level) : qsTr("Yard cleared")
    stars: yard.proven ? yard.stars : 0
    outcome: {
        const moves = yard.moves;
        if (!yard.proven) {
            return qsTr("%n move(s). The best found was %1, and it is not proved.", "", moves).arg(yard.par);
        }
        if (yard.helped) {
            return qsTr("%n move(s) with help: one star, and no record.", "", moves);
        }
        return moves === yard.par
            ? qsTr("%n move(s): there is no shorter way.", "", moves)
            : qsTr("%n move(s). Par is %1, and the target is %2.", "", moves).arg(yard.par).arg(yard.target);
    }

    ButtonGrid {
        visible: card.game.review.possible || card.yard.moves > card.yard.par

        GridButton {
            objectName: "review"
            visible: card.game.review.possible
            text: qsTr("Review")
            onClicked: card.game.review.showOwnMoves()
        }

        GridButton {
            objectName: "again"
            visible: card.yard.moves > card.yard.par
            text: qsTr("Try again")
            onClicked: card.yard.restart()
        }
    }

    buttons: [
        CopyButton {
            objectName: "copyResult"
            visible: card.yard.mode === YardModel.Daily
            label: qsTr("Copy result")
            content: card.game.records.dailyLine
        },
        GridButton {
            objectName: "next"
            primary: true
            text: card.yard.mode === YardModel.Daily ? qsTr("Menu")
                : card.yard.mode !== YardModel.Run ? qsTr("New yard")
                : card.yard.lastLevel ? qsTr("See the report") : qsTr("Next level")
            onClicked: card.proceeded()
        }
    ]
}
