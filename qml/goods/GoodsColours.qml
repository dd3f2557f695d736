pragma Singleton

import QtQuick

QtObject {
    // The ground and the light at each stop of the Branch Line, after those of the plain yard.
    readonly property list<color> grounds: ["#a3c178", "#a9c97a", "#cdbf9d", "#8f9183", "#86a56a", "#a79c8e",
        "#b4d67f", "#dccb9c", "#eef3f7"]
    readonly property list<color> lights: ["white", "#fffaeb", "white", "#e6e6ee", "#f3fbe9", "#fbe3cf",
        "#fffdf2", "#eef8ff", "#e9f0ff"]
    readonly property color spare: "#8d9290"
    readonly property color glass: "#cfe8f0"
}
