import QtQuick
import ShuntingYard

// A level in a ButtonGrid, over the stars that it has earned, or a lock.
GridButton {
    id: button

    // Negative for one that is not reached yet.
    property int stars: 0

    enabled: stars >= 0
    implicitWidth: Math.max(implicitContentWidth + leftPadding + rightPadding, 3.2 * row.size + Theme.margin)
    bottomPadding: row.size + Theme.gap

    Accessible.description: (enabled ? row.Accessible.name : qsTr("Not reached yet")) + (detail ? "\n" + detail : "")

    Stars {
        id: row
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 6
        visible: button.stars >= 0
        count: Math.max(0, button.stars)
    }

    Glyph {
        anchors.centerIn: row
        width: row.size
        height: width
        visible: !row.visible
        name: "lock"
        color: Theme.ink
    }
}
