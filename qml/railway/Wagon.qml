import QtQuick
import ShuntingYard

// Seen from above. The body turns with the rails, and the number stays upright.
Item {
    id: wagon

    required property int number
    property real angle: 0
    property real length: 60
    property real breadth: 40
    property bool due: false
    property bool picked: false
    readonly property string body: ["logs", "van", "tanker", "open"][number % 4]

    Item {
        anchors.centerIn: parent
        width: wagon.length
        height: wagon.breadth
        // Drawn the same way up whichever way the track runs, to keep the light on top.
        rotation: wagon.angle + 180

        Rectangle {
            anchors.fill: parent
            anchors.margins: -Math.max(2, wagon.breadth / 14)
            visible: wagon.picked
            radius: wagon.breadth / 5
            color: Theme.paint
            border.color: Theme.plateInk
            border.width: Math.max(1.5, wagon.breadth / 30)
        }

        Art {
            anchors.fill: parent
            name: "frame"
        }

        Rectangle {
            anchors.centerIn: parent
            width: parent.width * 0.85
            height: parent.height * (wagon.body === "tanker" ? 0.8 : 0.86)
            radius: height * (wagon.body === "tanker" ? 0.36 : 0.07)
            color: Theme.liveries[wagon.number % Theme.liveries.length]
        }

        Art {
            anchors.fill: parent
            name: wagon.body
        }
    }

    NumberPlate {
        anchors.centerIn: parent
        width: Math.min(wagon.breadth * 0.88, wagon.length * 0.8, Math.max(24, wagon.breadth * 0.64))
        number: wagon.number
        due: wagon.due
    }
}
