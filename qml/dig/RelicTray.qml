pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The relics of this dig, as far as they are uncovered.
Item {
    id: tray

    required property DigModel game
    property real largest: 44
    readonly property int perRow: largest > 60 && game.relicCount > 3 ? Math.ceil(game.relicCount / 2) : Math.max(1, game.relicCount)
    readonly property real side: Math.floor(Math.min(largest, (width + grid.spacing) / perRow - grid.spacing))

    implicitHeight: Math.ceil(game.relicCount / perRow) * (largest + grid.spacing) - (game.relicCount > 0 ? grid.spacing : 0)

    Grid {
        id: grid
        anchors.centerIn: parent
        columns: tray.perRow
        spacing: 6

        Repeater {
            model: tray.game.show.relics

            Buried {
                id: plot

                required property string title

                width: Math.max(0, tray.side)
                height: width

                Accessible.role: Accessible.Graphic
                Accessible.name: title

                LayerCount {
                    x: plot.width - width + 2
                    y: -2
                    width: Math.round(8 + plot.width / 4)
                    count: plot.layers
                }
            }
        }
    }
}
