import QtQuick
import ShuntingYard

// Seen from above. Each letter has a cargo and a colour of its own; the letter stays upright.
Item {
    id: wagon

    required property string letter
    property real angle: 180
    // Of one place.
    property real pitch: 60
    property real breadth: 40
    // It need never move again.
    property bool settled: false
    // It is part of a cut that is pointed at.
    property color outline: "transparent"
    property alias rails: looks.rails
    readonly property Stock stock: Stock {
        id: looks
        letter: wagon.letter
    }
    readonly property bool isLong: stock.isLong
    readonly property bool isTanker: stock.isTanker
    readonly property real plateSize: Math.min(breadth * 0.7, pitch * 0.62, Math.max(20, breadth * 0.56))

    Item {
        anchors.centerIn: parent
        width: wagon.pitch * (wagon.isLong ? 2 : 1)
        height: wagon.breadth
        // Drawn the same way up whichever way the track runs, to keep the light on top.
        rotation: wagon.angle + 180

        Rectangle {
            anchors.fill: parent
            anchors.margins: -Math.max(2, wagon.breadth / 12)
            anchors.leftMargin: -1
            anchors.rightMargin: -1
            visible: wagon.outline.a > 0
            radius: wagon.breadth / 6
            color: wagon.outline
            border.color: Theme.plateInk
            border.width: Math.max(1.5, wagon.breadth / 30)
        }

        Art {
            anchors.fill: parent
            name: wagon.isLong ? "long-frame" : "frame"
        }

        Rectangle {
            anchors.centerIn: parent
            width: parent.width - wagon.pitch * 0.15
            height: parent.height * (wagon.isTanker ? 0.8 : 0.86)
            radius: height * (wagon.isTanker ? 0.36 : 0.07)
            color: wagon.stock.colour
        }

        Art {
            anchors.fill: parent
            name: wagon.stock.cargo
        }
    }

    Rectangle {
        anchors.centerIn: parent
        width: wagon.plateSize
        height: width
        radius: width / 2
        color: Theme.plate
        border.color: Theme.plateInk
        border.width: Math.max(1, width / 30)

        Letter {
            objectName: "letter"
            text: wagon.letter
        }
    }

    Art {
        objectName: "warningPlate"
        x: -wagon.plateSize * 0.62 - width / 2
        y: -wagon.plateSize * 0.52 - height / 2
        width: wagon.plateSize * 0.86
        height: width
        visible: wagon.isTanker
        name: visible ? "warning" : ""
    }

    Tick {
        x: wagon.plateSize * 0.62 - width / 2
        y: wagon.plateSize * 0.5 - height / 2
        width: wagon.plateSize * 0.66
        visible: wagon.settled
    }
}
