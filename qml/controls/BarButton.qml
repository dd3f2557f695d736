import QtQuick
import ShuntingYard

// An icon, with its name below where there is room.
Pressable {
    id: button

    property bool labelled: false
    // Its icon points back or forward, and so turns round with the text.
    property bool directed: false
    property color ink: Theme.barInk
    readonly property real labelWidth: label.implicitWidth

    implicitWidth: Math.max(Theme.touch, column.width + 6)
    implicitHeight: Math.max(Theme.touch, column.height + 6)

    background: Rectangle {
        radius: Theme.radius - 2
        color: button.ink
        opacity: button.down ? 0.24 : button.hovered && button.enabled ? 0.12 : 0
    }

    Column {
        id: column
        anchors.centerIn: parent

        Glyph {
            id: icon
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.min(24 * Theme.textScale, 36)
            height: width
            name: button.glyph
            color: button.ink
            transform: Scale {
                origin.x: icon.width / 2
                xScale: button.directed && button.LayoutMirroring.enabled ? -1 : 1
            }
        }

        Words {
            id: label
            anchors.horizontalCenter: parent.horizontalCenter
            visible: button.labelled
            text: button.text
            color: button.ink
            font.pixelSize: Theme.smallText
            Accessible.ignored: true
        }
    }
}
