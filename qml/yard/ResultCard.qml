import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The stars for a solved yard, and the way on.
Card {
    id: card

    required property YardGame game
    readonly property YardModel yard: game.yard

    signal proceeded

    objectName: "result"
    onVisibleChanged: {
        if (visible) {
            entrance.restart();
            Voice.read(heading);
            Voice.read(outcome);
        }
    }

    // It waits for the last wagon, so that the second tap of a pair cannot land on it unseen.
    SequentialAnimation {
        id: entrance

        PropertyAction { target: card; property: "scale"; value: 0 }
        PauseAnimation { duration: Theme.ms(450) }
        NumberAnimation {
            target: card
            property: "scale"
            from: 0.8
            to: 1
            duration: Theme.ms(220)
            easing.type: Easing.OutBack
        }
    }

    Heading {
        id: heading
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: card.yard.mode === YardModel.Run ? qsTr("Level %1 cleared").arg(card.yard.level)
                                               : qsTr("Yard cleared")
    }

    Stars {
        objectName: "stars"
        Layout.alignment: Qt.AlignHCenter
        visible: card.yard.proven
        count: card.yard.stars
        size: Theme.titleText * 1.9
    }

    Words {
        id: outcome
        objectName: "outcome"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        text: {
            const moves = card.yard.moves;
            if (!card.yard.proven) {
                return qsTr("%n move(s). The best found was %1, and it is not proved.", "", moves).arg(card.yard.par);
            }
            if (card.yard.helped) {
                return qsTr("%n move(s) with help: one star, and no record.", "", moves);
            }
            return moves === card.yard.par
                ? qsTr("%n move(s): there is no shorter way.", "", moves)
                : qsTr("%n move(s). Par is %1, and the target is %2.", "", moves).arg(card.yard.par).arg(card.yard.target);
        }
    }

    ButtonGrid {
        visible: card.yard.proven || card.yard.moves > card.yard.par

        GridButton {
            objectName: "review"
            visible: card.yard.proven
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
