pragma Singleton

import QtQuick

QtObject {
    // The ground at each stop of the Branch Line on its map.
    readonly property list<color> grounds: ["#a9cb74", "#e3d3b4", "#cbbfb0", "#86b268", "#cdbfb2", "#b3d67e",
        "#63c0c8", "#e6edf8"]
    readonly property color spare: "#9a9fa4"
}
