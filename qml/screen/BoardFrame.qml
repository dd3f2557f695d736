import QtQuick
import ShuntingYard

// A board's rim of painted wood and brass.
Panel {
    readonly property real thickness: width < 500 ? 4 : 12

    radius: Math.min(Theme.radius, thickness * 1.5)
    color: Theme.bar
    border.color: Theme.brass
    border.width: Math.max(1, Math.round(thickness / 4))
    // A board reads the same way in every language.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true
}
