pragma Singleton
import QtQuick

// Every colour, type size and space of the game.
QtObject {
    property bool dark: false
    property real textScale: 1
    // Scales every duration. At 0 nothing moves by itself.
    property real pace: 1

    readonly property color bar: dark ? "#14231f" : "#1f4438"
    readonly property color barInk: "#fbf4e2"
    readonly property color barMuted: "#c5d6c6"
    readonly property color barGood: "#bfe6a0"
    readonly property color barBad: "#ffb9a3"
    readonly property color brass: "#e0ae4a"

    readonly property color paper: dark ? "#23302f" : "#fbf4e2"
    readonly property color well: dark ? "#303f3d" : "#efe4c8"
    readonly property color edge: dark ? "#55675f" : "#d2c19a"
    readonly property color ink: dark ? "#f3ecd9" : "#2c2a24"
    readonly property color muted: dark ? "#bac5b7" : "#625b49"
    readonly property color accent: dark ? "#e0ae4a" : "#1f6048"
    readonly property color accentInk: dark ? "#221d10" : "#fbf4e2"
    readonly property color good: dark ? "#a6dc8f" : "#1f6048"
    readonly property color bad: dark ? "#ffab94" : "#a3301f"
    readonly property color star: dark ? "#f3c04f" : "#c98a0c"
    readonly property color focusRing: dark ? "#8fd0ff" : "#0b57b8"
    readonly property color shade: "#9910201a"
    readonly property color shadow: "#33101c10"

    readonly property color grass: "#a3c178"
    readonly property color grassInk: dark ? "#e4ead8" : "#274420"
    readonly property color ballast: "#d9cdb2"
    readonly property color sleeper: "#9c7a56"
    readonly property color rail: "#57595e"
    readonly property color signalRed: "#c8402f"
    readonly property color signalGreen: "#3fd17a"
    readonly property color daylight: dark ? "#566590" : "white"
    readonly property color paint: "#fffaf0"
    readonly property color iron: "#2f2c2b"
    readonly property color steam: "#ffffff"
    readonly property color plate: "#fffaf0"
    readonly property color plateInk: "#26231f"
    readonly property color paintedPlate: dark ? "#49526b" : "#e6dcc4"
    readonly property color paintedInk: dark ? "#e4ead8" : "#5c5140"
    readonly property color due: "#ffd34d"
    readonly property color sign: "#24497a"
    readonly property color invite: "#177245"
    readonly property list<color> liveries: ["#c9523d", "#3f7cb4", "#e0a236", "#7d5ba6", "#2f9a94",
        "#d9772f", "#c4628c"]

    readonly property string sans: "Noto Sans"
    readonly property string serif: "Noto Serif"
    readonly property int smallText: Math.round(12 * textScale)
    readonly property int bodyText: Math.round(15 * textScale)
    readonly property int largeText: Math.round(19 * textScale)
    readonly property int titleText: Math.round(23 * textScale)

    readonly property int gap: 8
    readonly property int margin: 16
    readonly property int radius: 12
    readonly property int touch: 48

    function ms(duration: int): int {
        return Math.round(duration * pace);
    }
}
