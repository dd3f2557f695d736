pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// What the editor can paint.
Grid {
    id: tray

    required property MazeGame game
    required property real rowHeight
    readonly property real cellWidth: Math.floor((width + columnSpacing) / columns) - columnSpacing

    signal sizeWanted

    columns: 5
    columnSpacing: width < 256 ? 0 : 4
    rowSpacing: Theme.gap
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Repeater {
        model: 9

        Tile {
            required property int index

            objectName: "tool" + index
            width: tray.cellWidth
            height: tray.rowHeight
            kind: index
            chosen: tray.game.editor.tool === index
            text: tray.game.kindNames[index]
            onClicked: tray.game.editor.tool = index
        }
    }

    Tile {
        objectName: "openSize"
        width: tray.cellWidth
        height: tray.rowHeight
        glyph: "sliders"
        text: qsTr("Size and arrows")
        onClicked: tray.sizeWanted()
    }
}
