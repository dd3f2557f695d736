import QtQuick
import ShuntingYard

// One square of a month. A day that is part of a streak is filled in.
Item {
    id: cell

    required property int index
    required property int day
    required property int number
    required property string date
    required property int stars
    required property bool late
    required property bool today
    required property bool open
    readonly property bool isOnTime: stars > 0 && !late

    signal chosen

    // The last week of the six is often empty.
    height: number === 0 && index >= 28 ? 0.01 : Math.max(Theme.touch, Theme.bodyText * 1.4 + 18)

    Pressable {
        id: button
        objectName: "day" + cell.number
        anchors.fill: parent
        visible: cell.number > 0
        enabled: cell.open
        text: cell.date
        onClicked: cell.chosen()

        Accessible.description: cell.stars > 0 ? earned.Accessible.name : ""

        background: Item {}

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1
            radius: Theme.gap
            color: Qt.darker(cell.isOnTime ? Theme.accent : Theme.well, button.down ? 1.18 : button.hovered ? 1.06 : 1)
            border.color: Theme.ink
            border.width: cell.today ? 3 : 0

            Lettering {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: earned.visible ? -7 : 0
                text: cell.number
                color: cell.isOnTime ? Theme.accentInk : Theme.ink
                font.bold: cell.today
            }

            Stars {
                id: earned
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.bottom
                anchors.bottomMargin: 5
                visible: count > 0
                count: cell.stars
                size: 12
                ink: cell.isOnTime ? Theme.accentInk : Theme.star
            }
        }
    }
}
