pragma Singleton

import QtQuick

// It cannot read the Theme: Qt 6.4 takes two singletons that import their module for a cycle.
QtObject {
    property bool dark: false
    readonly property color floor: dark ? "#77809a" : "#ece2c8"
    readonly property color floorLine: dark ? "#5d667f" : "#cdbd98"
    readonly property color trail: dark ? "#ffd34d" : "#d9772f"
    // For the small pictures of levels, in the order that sketchOf gives.
    readonly property list<color> inks: ["#a9503a", "#ece2c8", "#2f2c2b", "#3fd17a", "#ffd34d", "#24497a"]
}
