pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A ring round its parent while that has the focus and keys are in use.
OnDemand {
    id: demand

    property bool focused: false
    property real radius: Theme.radius

    wanted: focused && PlayerInput.keysInUse

    Ring {
        z: 1
        radius: demand.radius
    }
}
