import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A panel on the game that leaves the game's own buttons and keys working.
Panel {
    id: card

    default property alias body: scroller.content
    property alias buttons: footer.data
    property real widest: 340
    property size room

    width: Math.min(widest * Theme.textScale, room.width - 2 * Theme.gap)
    height: Math.min(column.implicitHeight, room.height - 2 * Theme.gap)
    onVisibleChanged: if (visible) guard.raise()

    Component.onCompleted: if (visible) guard.raise()

    Keys.onPressed: event => event.accepted = scroller.interactive && scroller.scrollByKey(event.key)

    children: [
        // Taps on the card are not for what lies under it.
        MouseArea {
            anchors.fill: parent
        },
        ColumnLayout {
            id: column
            anchors.fill: parent
            spacing: 0

            Scroller {
                id: scroller
                Layout.fillWidth: true
                Layout.fillHeight: true
                padding: Theme.margin - 4
            }

            ButtonGrid {
                id: footer
                Layout.margins: Theme.margin - 4
                Layout.topMargin: 0
            }
        },
        TapGuard {
            id: guard
            anchors.fill: parent
        }
    ]
}
