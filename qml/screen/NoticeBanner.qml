import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A notice about the saves. It stays until it is closed, and play goes on below it.
Rectangle {
    id: banner

    required property Notices notices
    required property real tallest

    implicitHeight: Math.min(row.implicitHeight, tallest)
    color: Theme.paper

    Keys.onPressed: event => event.accepted = scroller.interactive && scroller.scrollByKey(event.key)

    RowLayout {
        id: row
        anchors.centerIn: parent
        width: Math.min(parent.width - Theme.gap, 900 * Theme.textScale)
        height: parent.height
        spacing: 0

        Scroller {
            id: scroller
            Layout.fillWidth: true
            Layout.fillHeight: true
            padding: Theme.gap

            Complaint {
                objectName: "notice"
                text: banner.notices.text
                good: banner.notices.good
            }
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
