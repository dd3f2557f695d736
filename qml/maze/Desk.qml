import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The signaller's desk: the board's name, two rows of controls, and a message.
Panel {
    id: desk

    required property MazeGame game
    required property Playback playback
    required property BoardView view
    required property SheetStack sheets
    readonly property alias tray: tray
    readonly property alias messages: messages
    readonly property bool placing: !game.editing && !game.run.open
    readonly property real rowHeight: Math.ceil(Math.max(Theme.touch * Theme.windowScale, Theme.bodyText * 1.5 + 12))
    // With room for two lines of message.
    readonly property real usualHeight: Theme.touch + 2 * rowHeight + 2.8 * Theme.bodyText + 5 * Theme.gap

    implicitHeight: scroller.implicitHeight

    Keys.onPressed: event => event.accepted = scroller.interactive && scroller.scrollByKey(event.key)

    Scroller {
        id: scroller
        anchors.fill: parent
        padding: Theme.gap

        RowLayout {
            spacing: 0

            Heading {
                objectName: "title"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: Theme.touch
                Layout.leftMargin: 4
                text: desk.game.editing ? desk.game.editor.title : desk.game.maze.title
                font.pixelSize: Theme.largeText
                fontSizeMode: Text.Fit
                minimumPixelSize: 11
                wrapMode: Text.WordWrap
                elide: Text.ElideRight
            }

            BarButton {
                objectName: "backToEditor"
                visible: desk.game.testing
                glyph: "pencil"
                text: qsTr("Editor")
                ink: Theme.ink
                onClicked: desk.game.editing = true
            }

            ZoomButtons {
                visible: desk.view.maxZoom > 1
                viewport: desk.view
                upright: false
            }
        }

        ArrowTray {
            id: tray
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            visible: desk.placing
            game: desk.game
            rowHeight: desk.rowHeight
        }

        Scrubber {
            Layout.fillWidth: true
            Layout.preferredHeight: desk.rowHeight
            visible: desk.game.run.open
            playback: desk.playback
        }

        PlateButton {
            readonly property string obstacle: desk.placing ? desk.game.maze.obstacle : ""

            objectName: desk.placing ? "start" : "stop"
            Layout.fillWidth: true
            Layout.minimumHeight: desk.rowHeight
            visible: !desk.game.editing
            primary: desk.placing ? obstacle === "" : desk.game.run.crash !== ""
            //: "Start" sends the trolley off.
            text: !desk.placing ? qsTr("Back to the arrows") : (Theme.textSize < 1.2 && obstacle) || qsTr("Start")
            onClicked: desk.placing ? desk.playback.launch() : desk.game.run.close()
        }

        ToolTray {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            visible: desk.game.editing
            game: desk.game
            rowHeight: desk.rowHeight
            onSizeWanted: desk.sheets.open("size")
        }

        MazeMessage {
            id: messages
            Layout.leftMargin: 4
            Layout.rightMargin: 4
            game: desk.game
        }
    }
}
