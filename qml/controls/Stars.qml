pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Earned stars are solid, and the others are outlines.
Row {
    id: stars

    property int count: 0
    // Fewer while they come one by one.
    property int lit: count
    property real size: Theme.bodyText * 1.2
    property color ink: Theme.star

    spacing: size / 10

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%n star(s) of 3", "", count)

    Repeater {
        model: 3

        Glyph {
            required property int index

            width: stars.size
            height: stars.size
            name: index < stars.lit ? "star" : "star-outline"
            color: index < stars.lit ? stars.ink : Qt.tint(Theme.edge, Qt.alpha(Theme.muted, 0.6))
        }
    }
}
