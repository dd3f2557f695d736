pragma Singleton

import QtQuick

// It cannot read the Theme: Qt 6.4 takes two singletons that import their module for a cycle.
QtObject {
    property bool dark: false
    readonly property color lampRoom: dark ? "#2b2a2c" : "#7a5a44"
    readonly property color lampRoomSeam: dark ? "#1f1e20" : "#654936"
    readonly property color night: "#152238"
    readonly property color nightLine: "#1f304d"
    readonly property color beam: "#ffd9c4"
    readonly property color beamGlow: "#ff5a3c"
    readonly property color post: "#8a97b0"
    readonly property color screenWall: "#d8dde6"
    // For the small pictures of levels, in the order that sketchOf gives.
    readonly property list<color> inks: [night, post, "#9cc4ee", "#b48ad6", beamGlow, screenWall]
}
