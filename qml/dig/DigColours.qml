pragma Singleton

import QtQuick

// It cannot read the Theme: Qt 6.4 takes two singletons that import their module for a cycle.
QtObject {
    property bool dark: false
    readonly property color sky: dark ? "#2c3a5e" : "#c5e2e6"
    readonly property color turf: dark ? "#374d44" : "#8fb468"
    readonly property list<color> strata: dark ? ["#4a4040", "#413837", "#38302f", "#2f2928"]
                                               : ["#d9b884", "#c9a26c", "#b78c5a", "#a2784c"]
    readonly property color pit: "#3d2f25"
    readonly property list<color> earth: ["#a8743f", "#7f5430"]
    readonly property list<color> blocks: ["#c9523d", "#3f7cb4", "#f0c04e", "#3f8a4c", "#7d5ba6",
        "#c9c4b8", "#ee9bb6", "#4c4f57", "#6b5a4a"]
    // For the small pictures of levels, in the order that sketchOf gives.
    readonly property list<color> inks: [pit, blocks[0], blocks[1], blocks[2], blocks[3], blocks[4], blocks[5], blocks[6],
        blocks[7], blocks[8], "#fffaf0"]
}
