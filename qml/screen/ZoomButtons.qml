import QtQuick
import ShuntingYard

// Zoom for those who cannot pinch.
Panel {
    id: buttons

    required property Viewport viewport
    property bool upright: true

    implicitWidth: (upright ? 1 : 2) * Theme.touch
    implicitHeight: (upright ? 2 : 1) * Theme.touch

    Grid {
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
