pragma ComponentBehavior: Bound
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

    OnDemand {
        wanted: tile.chosen

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius - 2
            color: "transparent"
            border.color: Theme.accent
            border.width: 3
        }
    }

    Row {
        anchors.centerIn: parent
        spacing: 4
        opacity: tile.count === 0 ? 0.4 : 1

        Piece {
            id: piece
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(tile.height - 12, tile.width / (tile.count < 0 ? 1.3 : 2.1))

            OnDemand {
                wanted: piece.kind === 0 && tile.glyph === ""

                Rectangle {
                    anchors.fill: parent
                    color: MazeColours.floor
                    border.color: Theme.muted
                }
            }

            OnDemand {
                wanted: tile.glyph !== ""

                Glyph {
                    anchors.fill: parent
                    anchors.margins: 4
                    name: tile.glyph
                    color: Theme.ink
                }
            }
        }

        Lettering {
            anchors.verticalCenter: parent.verticalCenter
            visible: tile.count >= 0
            text: tile.count
            font.bold: true
            font.pixelSize: Math.min(Theme.largeText, tile.width / 3)
        }
    }
}
