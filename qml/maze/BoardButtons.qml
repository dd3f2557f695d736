pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The way back to the editor, and the zoom buttons, each where it is wanted.
Row {
    id: buttons

    required property MazeGame game
    required property BoardView view
    readonly property real room: (game.testing ? Theme.touch : 0) + (view.maxZoom > 1 ? 2 * Theme.touch : 0)

    BarButton {
        objectName: "backToEditor"
        visible: buttons.game.testing
        glyph: "pencil"
        text: qsTr("Editor")
        ink: Theme.ink
        onClicked: buttons.game.editing = true
    }

    OnDemand {
        wanted: buttons.view.maxZoom > 1

        ZoomButtons {
            viewport: buttons.view
            upright: false
        }
    }
}
