pragma Singleton

import QtQuick

QtObject {
    readonly property color daySky: "#c5e2e6"
    readonly property color dusk: "#8f0a1250"
    readonly property color uniform: "#24406b"
    readonly property color skin: "#eebd96"
    readonly property color whiskers: "#ece6da"
}
