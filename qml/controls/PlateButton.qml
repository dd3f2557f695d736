pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A button like an enamel plate.
Pressable {
    id: button

    // The one of several that is in use.
    property bool chosen: false
    property bool primary: chosen
    // Only its words show, so that it does not vie with a main button.
    property bool quiet: false
    // A second, quieter line.
    property string detail
    // Keeps to one line, and leaves out the middle of a text that is too long.
    property bool oneLine: false
    readonly property color ink: primary ? Theme.accentInk : quiet ? Theme.accent : Theme.ink

    horizontalPadding: quiet ? 4 : Theme.margin - 4
    verticalPadding: Theme.gap - 2

    Accessible.description: detail

    contentItem: RowLayout {
        spacing: Theme.gap

        Glyph {
            Layout.preferredWidth: 22
            Layout.preferredHeight: 22
            visible: button.glyph !== ""
            name: button.glyph
            color: button.ink
        }

        ColumnLayout {
            spacing: 0

            Lettering {
                Layout.fillWidth: true
                text: button.text
                color: button.ink
                font.bold: true
                wrapMode: button.oneLine ? Text.NoWrap : Text.Wrap
                elide: button.oneLine ? Text.ElideMiddle : Text.ElideNone
                horizontalAlignment: button.glyph === "" ? Text.AlignHCenter : Text.AlignLeft
            }

            Lettering {
                Layout.fillWidth: true
                visible: text !== ""
                text: button.detail
                color: button.primary ? button.ink : Theme.muted
                font.pixelSize: Theme.smallText
                horizontalAlignment: button.glyph === "" ? Text.AlignHCenter : Text.AlignLeft
            }
        }
    }

    background: Rectangle {
        readonly property color face: button.primary ? Theme.accent : button.quiet ? Theme.paper : Theme.well

        radius: Theme.radius - 2
        color: Qt.darker(face, button.down ? 1.18 : button.hovered ? 1.06 : 1)
        border.color: button.primary ? Qt.darker(face, 1.25) : button.quiet ? color : Theme.edge
    }

    // So that the choice does not show by colour alone.
    OnDemand {
        wanted: button.chosen

        Rectangle {
            z: 2
            anchors.top: parent.top
            anchors.right: parent.right
            anchors.margins: -3
            width: 18
            height: 18
            radius: 9
            color: Theme.paper
            border.color: Theme.accent

            Glyph {
                anchors.fill: parent
                anchors.margins: 3
                name: "check"
                color: Theme.accent
            }
        }
    }
}
