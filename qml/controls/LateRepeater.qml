import QtQuick
import ShuntingYard

// A Repeater for the pieces of a board. A new screen goes through many sizes before it settles, so
// this makes its items only after that, and each reads its bindings once.
Repeater {
    default property Component item
    property bool wanted: true
    property bool waiting: Theme.building || !wanted

    // This ends the binding, so that the items then stay.
    function stopWaiting(): void {
        if (!waiting) {
            waiting = false;
        }
    }

    delegate: waiting ? null : item
    onWaitingChanged: stopWaiting()
    Component.onCompleted: stopWaiting()
}
