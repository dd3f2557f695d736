import QtQuick
import ShuntingYard

// Zoom for those who cannot pinch.
Panel {
    id: buttons

    required property Viewport viewport
    property bool upright: true

    width: grid.width
    height: grid.height

    Grid {
        id: grid
        columns: buttons.upright ? 1 : 2

        BarButton {
            objectName: "zoomIn"
            glyph: "plus"
            text: qsTr("Zoom in")
            ink: Theme.ink
            onClicked: buttons.viewport.zoomBy(1.5)
        }

        BarButton {
            objectName: "zoomOut"
            glyph: "minus"
            text: qsTr("Zoom out")
            ink: Theme.ink
            onClicked: buttons.viewport.zoomBy(1 / 1.5)
        }
    }
}
