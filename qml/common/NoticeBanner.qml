import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A notice about the saves. It stays until it is closed, and play goes on below it.
Rectangle {
    id: banner

    required property Notices notices

    visible: notices.text !== ""
    implicitHeight: visible ? row.implicitHeight + Theme.gap : 0
    color: Theme.paper

    RowLayout {
        id: row
        anchors.centerIn: parent
        width: Math.min(parent.width - Theme.margin, 900 * Theme.textScale)

        Complaint {
            objectName: "notice"
            text: banner.notices.text
        }

        BarButton {
            objectName: "closeNotice"
            glyph: "close"
            text: qsTr("Close")
            ink: Theme.muted
            onClicked: banner.notices.dismiss()
        }
    }
}
