import QtQuick
import ShuntingYard

// A StarButton with a small picture of its level.
StarButton {
    id: button

    property alias sketch: picture.sketch
    property alias inks: picture.inks
    // It is the one in play.
    property bool marked: false

    implicitWidth: Math.max(88, implicitContentWidth + leftPadding + rightPadding, 3.9 * Theme.bodyText + Theme.margin)
    horizontalPadding: 4
    topPadding: picture.height + Theme.gap + 2

    Miniature {
        id: picture
        x: 6
        y: Theme.gap
        width: button.width - 12
        height: 64 * Theme.windowScale
    }

    Rectangle {
        anchors.fill: parent
        visible: button.marked
        radius: Theme.radius - 2
        color: "transparent"
        border.color: Theme.accent
        border.width: 3
    }
}
