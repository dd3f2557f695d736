import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The stars for a solved puzzle.
Card {
    id: card

    property alias heading: heading.text
    property alias outcome: outcome.text
    // With none, the row of stars is left out.
    property int stars: 0

    objectName: "result"
    onVisibleChanged: {
        if (visible) {
            entrance.restart();
            Voice.read(heading);
            Voice.read(outcome);
        }
    }

    // It waits for the last move, so that the second tap of a pair cannot land on it unseen.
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
    }

    Stars {
        objectName: "stars"
        Layout.alignment: Qt.AlignHCenter
        visible: card.stars > 0
        count: card.stars
        size: Theme.titleText * 1.9
    }

    Words {
        id: outcome
        objectName: "outcome"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
    }
}
