import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The stars for a puzzle that is over, and the ways on.
Card {
    id: card

    required property GameModel model
    // The card stands in for the message line.
    required property Remark remark
    required property RewardNews news
    // Something of the game's own to show under the stars.
    property Component trophy: null
    readonly property GameStatusView status: model.status
    property int lit: 0

    function enter(): void {
        lit = Theme.pace > 0 ? 0 : 3;
        entrance.restart();
        if (Theme.pace === 0 && status.stars > 0) {
            model.soundStar(status.stars);
        }
    }

    objectName: "result"
    onVisibleChanged: if (visible) enter()

    Component.onCompleted: {
        trophy?.createObject(shelf);
        enter();
    }

    Timer {
        interval: Theme.ms(230)
        repeat: true
        running: card.visible && card.lit < card.status.stars
        onTriggered: card.model.soundStar(++card.lit)
    }

    NumberAnimation {
        id: entrance
        target: card
        property: "scale"
        from: 0.8
        to: 1
        duration: Theme.ms(220)
        easing.type: Easing.OutBack
    }

    Complaint {
        objectName: "remark"
        text: card.remark.text
        good: !card.remark.bad
    }

    Heading {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: card.status.heading
    }

    Stars {
        objectName: "stars"
        Layout.alignment: Qt.AlignHCenter
        visible: count > 0
        count: card.status.stars
        lit: Math.min(count, card.lit)
        size: Theme.titleText * (card.room.height < 300 ? 1.2 : 1.9)
    }

    Words {
        objectName: "outcome"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: card.status.outcome
        color: Theme.muted
    }

    Words {
        objectName: "nextStar"
        Layout.fillWidth: true
        Layout.topMargin: -4
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: card.status.nextStar
    }

    Words {
        objectName: "countdown"
        Layout.fillWidth: true
        Layout.topMargin: -Theme.gap
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: card.status.countdown
        color: Theme.muted
    }

    Legend {
        objectName: "reward"
        visible: text !== ""
        text: card.news.text

        Toy {
            anchors.fill: parent
            name: card.news.art
            shadow: false
        }
    }

    ColumnLayout {
        id: shelf
        visible: card.trophy !== null && Theme.textSize < 1.2 && card.room.height > 340
    }

    ButtonGrid {
        visible: card.status.againText + card.status.reviewText + card.status.share !== ""

        GridButton {
            objectName: "again"
            visible: text !== ""
            quiet: true
            text: card.status.againText
            onClicked: card.model.tryAgain()
        }

        GridButton {
            objectName: "review"
            visible: text !== ""
            quiet: true
            text: card.status.reviewText
            onClicked: card.model.review.showOwnMoves()
        }

        CopyButton {
            objectName: "copyResult"
            visible: content !== ""
            quiet: true
            glyph: ""
            label: qsTr("Copy result")
            content: card.status.share
        }
    }

    buttons: GridButton {
        objectName: "next"
        primary: true
        pad: "A"
        text: card.status.nextText
        onClicked: card.model.proceed()
    }
}
