import QtQuick
import ShuntingYard

// A wagon as its owner knows it: its photograph or its likeness, its letter and its name.
Item {
    id: card

    property alias letter: stock.letter
    property alias rails: stock.rails

    implicitHeight: frame.height + (name.visible ? name.height : 0)

    Stock { id: stock }

    Rectangle {
        id: frame
        width: card.width
        height: Math.round(width * 0.68)
        radius: 5
        color: Theme.well
        border.color: stock.colour
        border.width: 2

        Toy {
            anchors.fill: parent
            anchors.margins: 4
            visible: stock.photo === ""
            name: stock.cargo
            colour: stock.colour
            heading: 180
            shadow: false
        }

        Image {
            objectName: "photo"
            anchors.fill: parent
            anchors.margins: 2
            visible: stock.photo !== ""
            source: stock.photo
            fillMode: Image.PreserveAspectCrop
        }

        NumberPlate {
            x: -2
            y: -2
            width: Math.max(19, card.width * 0.26)
            label: stock.letter
        }
    }

    Words {
        id: name
        y: frame.height
        width: card.width
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: stock.name
        font.pixelSize: card.width > 90 ? Theme.bodyText : Theme.smallText - 1
        maximumLineCount: 3
        elide: Text.ElideRight
    }
}
