pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The loose arrows and Start, the run's slider, or the editor's tools: in two rows, or one if need be.
Item {
    id: tools

    required property MazeGame game
    required property Playback playback
    required property BoardView view
    required property real rowHeight
    required property bool oneRow
    readonly property alias tray: tray
    readonly property bool placing: !game.editing && !game.run.open
    // In one row: five tiles, as far apart as leaves each large enough to touch.
    readonly property real between: oneRow ? Math.max(0, Math.min(4, Math.floor((width - 5 * Theme.touch) / 4))) : Theme.gap
    readonly property real firstWidth: oneRow ? 4 * Math.floor((width + between) / 5) - between : width

    signal sizeWanted

    implicitHeight: oneRow ? rowHeight : 2 * rowHeight + Theme.gap
    LayoutMirroring.enabled: false

    ArrowTray {
        id: tray
        width: tools.firstWidth
        spacing: tools.between
        visible: tools.placing
        game: tools.game
        rowHeight: tools.rowHeight
    }

    OnDemand {
        wanted: tools.game.run.open

        Scrubber {
            width: tools.firstWidth
            height: tools.rowHeight
            playback: tools.playback
        }
    }

    PlateButton {
        readonly property string obstacle: tools.placing ? tools.game.maze.obstacle : ""
        //: "Start" sends the trolley off.
        readonly property string label: !tools.placing ? qsTr("Back to the arrows") : (Theme.textSize < 1.2 && buttons.room === 0 && obstacle) || qsTr("Start")
        readonly property bool brief: tools.oneRow || (Theme.textSize > 1.2 && buttons.room > 0)

        objectName: tools.placing ? "start" : "stop"
        x: tools.oneRow ? tools.width - width : 0
        anchors.bottom: parent.bottom
        width: tools.oneRow ? tools.width - tools.firstWidth - tools.between : tools.width - (buttons.room > 0 ? buttons.room + 4 : 0)
        height: tools.rowHeight
        visible: !tools.game.editing
        implicitWidth: 0
        horizontalPadding: brief ? Math.max(0, width - 22) / 2 : Theme.gap
        verticalPadding: 0
        primary: tools.placing ? obstacle === "" : tools.game.run.crash !== ""
        glyph: !brief ? "" : tools.placing ? "play" : "restart"
        text: brief ? "" : label
        onClicked: tools.placing ? tools.playback.launch() : tools.game.run.close()

        Accessible.name: label
    }

    BoardButtons {
        id: buttons
        x: tools.width - room
        y: tools.height - (tools.rowHeight + height) / 2
        visible: !tools.game.editing && !tools.oneRow
        game: tools.game
        view: tools.view
    }

    OnDemand {
        wanted: tools.game.editing

        Flickable {
            anchors.fill: parent
            contentWidth: paints.width
            interactive: contentWidth > width
            clip: interactive

            ToolTray {
                id: paints
                // The half tile at the edge shows that there are more.
                width: tools.oneRow ? Math.max(tools.width, 10 * (tools.width + 4) / (Math.floor(tools.width / 52 - 0.5) + 0.5) - 4) : tools.width
                columns: tools.oneRow ? 10 : 5
                game: tools.game
                rowHeight: tools.rowHeight
                onSizeWanted: tools.sizeWanted()
            }
        }
    }
}
