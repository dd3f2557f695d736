import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A setting that is on or off. Its owner changes `on` when it is clicked.
Pressable {
    id: toggle

    property bool on: false
    property string detail

    padding: 4

    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: on
    Accessible.description: detail
    Accessible.onToggleAction: if (enabled) toggle.clicked()

    contentItem: RowLayout {
        spacing: Theme.gap

        ColumnLayout {
            spacing: 0

            Words {
                Layout.fillWidth: true
                text: toggle.text
                font.bold: true
                Accessible.ignored: true
            }

            Words {
                Layout.fillWidth: true
                visible: text !== ""
                text: toggle.detail
                color: Theme.muted
                font.pixelSize: Theme.smallText
                Accessible.ignored: true
            }
        }

        Rectangle {
            implicitWidth: 52
            implicitHeight: 30
            radius: height / 2
            color: toggle.on ? Theme.accent : Theme.well
            border.color: toggle.on ? Theme.accent : Theme.muted

            Rectangle {
                anchors.left: parent.left
                anchors.leftMargin: toggle.on ? 25 : 3
                y: 3
                width: 24
                height: 24
                radius: 12
                color: toggle.on ? Theme.accentInk : Theme.muted

                Glyph {
                    anchors.fill: parent
                    anchors.margins: 4
                    visible: toggle.on
                    name: "check"
                    color: Theme.accent
                }
            }
        }
    }
}
