pragma ComponentBehavior: Bound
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
    readonly property real tall: icon.height + (labelled ? label.implicitHeight : 0)

    implicitWidth: Math.max(Theme.touch, labelled ? labelWidth + 6 : 0)
    implicitHeight: Math.max(Theme.touch, tall + 6)

    OnDemand {
        wanted: button.down || (button.hovered && button.enabled)

        Rectangle {
            anchors.fill: parent
            z: -1
            radius: Theme.radius - 2
            color: button.ink
            opacity: button.down ? 0.24 : 0.12
        }
    }

    Glyph {
        id: icon

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((button.height - button.tall) / 2)
        width: Math.min(24 * Theme.textScale, 36)
        height: width
        name: button.glyph
        color: button.ink
        mirrored: button.directed && button.LayoutMirroring.enabled
    }

    Lettering {
        id: label

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: icon.bottom
        visible: button.labelled
        text: button.text
        color: button.ink
        font.pixelSize: Theme.smallText
    }
}
