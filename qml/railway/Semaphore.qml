import QtQuick
import ShuntingYard

// The departure signal: the arm rises and the lamp turns green once the train is in order.
Item {
    id: semaphore

    property bool clear: false
    readonly property real unit: width / 10

    Rectangle {
        x: post.x - 1.6 * semaphore.unit
        y: semaphore.height - 0.9 * semaphore.unit
        width: 5 * semaphore.unit
        height: 1.3 * semaphore.unit
        radius: height / 2
        color: Theme.shadow
    }

    Rectangle {
        id: post
        x: 2 * semaphore.unit
        y: 2 * semaphore.unit
        width: 1.1 * semaphore.unit
        height: semaphore.height - y
        radius: width / 3
        color: Theme.paint
        border.color: Theme.iron
        border.width: semaphore.unit / 6

        Rectangle {
            anchors.bottom: parent.bottom
            width: parent.width
            height: parent.height / 4
            color: Theme.iron
        }
    }

    Rectangle {
        x: post.x + post.width / 2
        y: 3.6 * semaphore.unit
        width: 6.4 * semaphore.unit
        height: 1.8 * semaphore.unit
        radius: semaphore.unit / 4
        color: Theme.signalRed
        transformOrigin: Item.Left
        rotation: semaphore.clear ? -45 : 0

        Behavior on rotation {
            NumberAnimation {
                duration: Theme.ms(320)
                easing.type: Easing.OutBack
            }
        }

        Rectangle {
            x: parent.width * 0.68
            width: semaphore.unit
            height: parent.height
            color: Theme.paint
            antialiasing: true
        }
    }

    Rectangle {
        x: post.x + (post.width - width) / 2
        y: 3.1 * semaphore.unit
        width: 2.8 * semaphore.unit
        height: width
        radius: width / 2
        color: semaphore.clear ? Theme.signalGreen : Theme.signalRed
        border.color: Theme.iron
        border.width: semaphore.unit / 2
    }
}
