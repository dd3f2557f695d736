import QtQuick
import ShuntingYard

// The board's name. The editor's tools leave no room for the zoom buttons, so they stand here.
Item {
    id: caption

    required property MazeGame game
    required property BoardView view

    implicitHeight: game.editing && buttons.room > 0 ? Theme.touch : Math.ceil(Theme.largeText * 1.4)

    Heading {
        objectName: "title"
        anchors.fill: parent
        anchors.rightMargin: buttons.visible ? buttons.room : 0
        horizontalAlignment: Text.AlignHCenter
        text: caption.game.editing ? caption.game.editor.title : caption.game.maze.title
        font.pixelSize: Theme.largeText
        fontSizeMode: Text.Fit
        minimumPixelSize: 11
        wrapMode: Text.WordWrap
        elide: Text.ElideRight
    }

    BoardButtons {
        id: buttons
        anchors.right: parent.right
        visible: caption.game.editing
        game: caption.game
        view: caption.view
    }
}
