import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The stars for a solved yard, and the way on.
Card {
    id: card

    required property YardModel yard

    objectName: "result"
    onVisibleChanged: if (visible) entrance.restart()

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
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Level %1 cleared").arg(card.yard.level)
    }

    Stars {
        objectName: "stars"
        Layout.alignment: Qt.AlignHCenter
        count: card.yard.stars
        size: Theme.titleText * 1.9
    }

    Words {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        text: card.yard.moves === card.yard.par
              ? qsTr("%n move(s): there is no shorter way.", "", card.yard.moves)
              : qsTr("%n move(s). Par is %1, and the target is %2.", "", card.yard.moves)
                .arg(card.yard.par).arg(card.yard.target)
    }

    buttons: [
        PlateButton {
            objectName: "again"
            Layout.fillWidth: true
            visible: card.yard.stars < 3
            text: qsTr("Try again")
            onClicked: card.yard.restart()
        },
        PlateButton {
            objectName: "next"
            Layout.fillWidth: true
            primary: true
            text: card.yard.lastLevel ? qsTr("See the report") : qsTr("Next level")
            onClicked: card.yard.nextLevel()
        }
    ]
}
