import QtQuick
import ShuntingYard

// The departure signal: the arm rises and the lamp turns green once the train is in order.
Toy {
    property bool clear: false

    name: "semaphore"
    dusk: Theme.trainDusk
    phase: clear ? 1 : 0

    Behavior on phase {
        NumberAnimation {
            duration: Theme.ms(320)
            easing.type: Easing.OutBack
        }
    }
}
