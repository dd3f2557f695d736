pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The hands of the station clock, about this item's origin.
Item {
    id: clock

    required property real unit
    property date now: new Date()

    component Hand: Rectangle {
        x: -width / 2
        y: -height
        radius: width / 2
        color: Theme.iron
        antialiasing: true
        transformOrigin: Item.Bottom
    }

    // It wakes once a minute, on the minute.
    Timer {
        repeat: true
        triggeredOnStart: true
        running: clock.visible
        onTriggered: {
            clock.now = new Date();
            interval = 60500 - 1000 * clock.now.getSeconds();
        }
    }

    Hand {
        objectName: "hourHand"
        width: 3.6 * clock.unit
        height: 12 * clock.unit
        rotation: clock.now.getHours() % 12 * 30 + clock.now.getMinutes() / 2
    }

    Hand {
        objectName: "minuteHand"
        width: 2.4 * clock.unit
        height: 18 * clock.unit
        rotation: clock.now.getMinutes() * 6
    }

    Rectangle {
        anchors.centerIn: parent
        width: 5 * clock.unit
        height: width
        radius: width / 2
        color: Theme.iron
    }
}
