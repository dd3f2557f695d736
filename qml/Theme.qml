pragma Singleton
import QtQuick
import ShuntingYard

// The colours, type sizes and spaces that the games share.
QtObject {
    property bool dark: false
    property string language: "en"
    property bool mirrored: false
    property real windowScale: 1
    // The player's choice, from 1 to 2.
    property real textSize: 1
    readonly property real textScale: windowScale * textSize
    // Scales every duration. At 0 nothing moves by itself.
    property real pace: 1
    // The engine that the player drives.
    property int engine: 0
    // A screen is being made.
    property bool building: false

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
    readonly property color star: dark ? "#f3c04f" : "#b07708"
    readonly property color focusRing: dark ? "#8fd0ff" : "#0b57b8"
    readonly property color shade: "#9910201a"
    readonly property color shadow: "#33101c10"

    readonly property color grass: "#a6c872"
    readonly property color ballast: "#bfb4a0"
    readonly property color sleeper: "#9a7f62"
    readonly property color rail: "#57595e"
    readonly property color blade: "#ffe9a8"
    readonly property color signalRed: "#c8402f"
    // As a Toy takes them: for the scenery, and for the trains, which stand in the yard's lamplight.
    readonly property real dusk: dark ? 1 : 0
    readonly property real trainDusk: dusk / 5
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
    readonly property list<color> liveries: ["#cf3b2d", "#2470c4", "#f4b62c", "#8250b8", "#ee7fb0", "#93c63f",
        "#6cc6ee", "#8f5630", "#f3862b", "#2c3f86", "#ece4d2", "#27b3a2"]

    readonly property color spare: "#9a9fa4"
    // For the small picture of a job or a yard, as RailSketch numbers them.
    readonly property list<color> railInks: ["#8b8174", "#7fa3b8", "#22784f", spare, ...liveries]
    readonly property color plank: dark ? "#3b322b" : "#dfc294"
    readonly property color seam: dark ? "#2c2520" : "#c9a875"

    // Japanese and Chinese draw the same characters differently, so each names its own font. Each
    // list has Linux's or Android's, Windows', and Apple's.
    readonly property string scriptFont: language === "ja" ? Platform.font(["Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"])
                                       : language === "zh_CN" ? Platform.font(["Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"])
                                       : language === "ar" ? Platform.font(["Noto Sans Arabic UI", "Segoe UI"]) : ""
    readonly property string sans: scriptFont || plainSans
    readonly property string serif: scriptFont || plainSerif
    // For the numbers and letters on the board, which are the same in every language.
    readonly property string plainSans: Platform.font(["Noto Sans"])
    readonly property string plainSerif: Platform.font(["Noto Serif", "Cambria", "Charter"])
    readonly property int smallText: Math.round(12 * textScale)
    readonly property int bodyText: Math.round(15 * textScale)
    // Text that is large already grows by no more than the body does.
    readonly property int largeText: bodyText + Math.round(4 * windowScale)
    readonly property int titleText: bodyText + Math.round(8 * windowScale)

    readonly property int gap: 8
    readonly property int margin: 16
    readonly property int radius: 12
    readonly property int touch: 48
    // For so many milliseconds, a card or sheet that has just appeared takes no stray tap.
    property int guardTime: 400
    // A phone's own gestures start this close to the window's sides and foot.
    readonly property int edgeStrip: 24

    // The new screen has its final sizes, and its pieces are about to be made.
    signal laidOut

    function isAtEdge(point: point, window: size): bool {
        return Math.min(point.x, window.width - point.x, window.height - point.y) < edgeStrip;
    }

    function inkOn(ground: color): color {
        return 0.3 * ground.r + 0.59 * ground.g + 0.11 * ground.b > 0.5 ? plateInk : paint;
    }

    function ms(duration: int): int {
        return Math.round(duration * pace);
    }
}
