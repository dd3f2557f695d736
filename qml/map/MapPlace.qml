import QtQuick
import ShuntingYard

// One place on the map. A tap anywhere on its ground counts, and its sign stands below the rails.
Pressable {
    id: place

    required property MapScenery scenery
    required property int cell
    // Beside a star or a lock.
    property string standing
    property bool shut: false
    // The engine is here.
    property bool marked: false
    readonly property rect area: scenery.plan.cellOf(cell)
    readonly property rect sign: scenery.plan.signOf(cell)

    x: area.x
    y: area.y
    width: area.width
    height: area.height

    Rectangle {
        x: Math.round(place.sign.x - place.x)
        y: Math.round(place.sign.y - place.y)
        width: place.sign.width
        height: place.sign.height
        radius: Theme.gap
        color: Qt.lighter(place.shut ? Qt.darker(Theme.rail, 1.3) : Theme.bar, place.down ? 0.8 : place.hovered ? 1.25 : 1)
        border.color: place.shut ? Theme.edge : Theme.brass
        border.width: place.marked ? 3 : 1

        Lettering {
            x: 4
            y: 2
            width: parent.width - 2 * x
            height: parent.height - 4 - (row.visible ? row.height : 0)
            horizontalAlignment: Text.AlignHCenter
            text: place.text
            color: Theme.barInk
            font.family: Theme.serif
            font.bold: true
            wrapMode: Text.WordWrap
            fontSizeMode: Theme.building ? Text.FixedSize : Text.Fit
            minimumPixelSize: 9
        }

        Row {
            id: row
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: 3
            visible: place.shut || place.standing !== ""
            spacing: 3

            Glyph {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.smallText + 2
                height: width
                name: place.shut ? "lock" : "star"
                color: place.shut ? Theme.barInk : Theme.due
            }

            Lettering {
                width: Math.min(Math.ceil(ruler.advanceWidth) + 1, place.sign.width - Theme.smallText - 12)
                height: Math.ceil(1.35 * Theme.smallText)
                text: place.standing
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 9
                color: Theme.barInk
                font.pixelSize: Theme.smallText
            }

            TextMetrics {
                id: ruler
                text: place.standing
                font.family: Theme.sans
                font.pixelSize: Theme.smallText
            }
        }
    }
}
