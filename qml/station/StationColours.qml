pragma Singleton

import QtQuick

QtObject {
    readonly property color daySky: "#c5e2e6"
    readonly property color dusk: "#8f0a1250"
}
