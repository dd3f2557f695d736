import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import ShuntingYard

// A setting that is on or off.
T.Switch {
    id: control

    property string detail

    function flip(): void {
        toggle();
        toggled();
    }

    implicitHeight: Math.max(Theme.touch, implicitContentHeight + 2 * padding)
    padding: 4
    focusPolicy: Qt.TabFocus

    Keys.onReturnPressed: flip()
    Keys.onEnterPressed: flip()

    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.description: detail
    // Qt 6.4 neither passes these on nor keeps them from a disabled item.
    Accessible.onPressAction: if (enabled) flip()
    Accessible.onToggleAction: if (enabled) flip()

    FocusRing { focused: control.visualFocus }

    contentItem: RowLayout {
        spacing: Theme.gap

        ColumnLayout {
            spacing: 0

            Lettering {
                Layout.fillWidth: true
                text: control.text
                font.bold: true
            }

            Lettering {
                Layout.fillWidth: true
                visible: text !== ""
                text: control.detail
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
        }

        Rectangle {
            implicitWidth: 52
            implicitHeight: 30
            radius: height / 2
            color: control.checked ? Theme.accent : Theme.well
            border.color: control.checked ? Theme.accent : Theme.muted

            Rectangle {
                anchors.left: parent.left
                anchors.leftMargin: control.checked ? 25 : 3
                y: 3
                width: 24
                height: 24
                radius: 12
                color: control.checked ? Theme.accentInk : Theme.muted

                Glyph {
                    anchors.fill: parent
                    anchors.margins: 4
                    visible: control.checked
                    name: "check"
                    color: Theme.accent
                }
            }
        }
    }
}
