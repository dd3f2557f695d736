import QtQuick
import ShuntingYard

// A button in a tray, with a piece or an icon on it.
PlateButton {
    id: tile

    property alias kind: piece.kind
    property alias own: piece.own
    // How many there are, or -1 if that does not matter.
    property int count: -1

    primary: false
    padding: 0

    Accessible.checkable: glyph === ""
    Accessible.checked: chosen

    contentItem: Item {}

    Rectangle {
        anchors.fill: parent
        visible: tile.chosen
        radius: Theme.radius - 2
        color: "transparent"
        border.color: Theme.accent
        border.width: 3
    }

    Row {
        anchors.centerIn: parent
        spacing: 4
        opacity: tile.count === 0 ? 0.4 : 1

        Piece {
            id: piece
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(tile.height - 12, tile.width / (tile.count < 0 ? 1.3 : 2.1))

            Rectangle {
                anchors.fill: parent
                visible: piece.kind === 0 && tile.glyph === ""
                color: MazeColours.floor
                border.color: Theme.muted
            }

            Glyph {
                anchors.fill: parent
                anchors.margins: 4
                visible: tile.glyph !== ""
                name: tile.glyph
                color: Theme.ink
            }
        }

        Words {
            anchors.verticalCenter: parent.verticalCenter
            visible: tile.count >= 0
            text: tile.count
            font.bold: true
            font.pixelSize: Math.min(Theme.largeText, tile.width / 3)
            Accessible.ignored: true
        }
    }
}
