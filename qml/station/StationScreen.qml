pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

BarScreen {
    id: screen

    readonly property StationModel station: shell.games.station
    // The last input was a key.
    property bool keyed: false
    property bool walked: false

    heading: qsTr("Station")
    title: qsTr("Shunting Yard - Station")
    // A sheet or another window takes the keys' releases with it.
    onActiveFocusChanged: if (!activeFocus) arrows.releaseAll()
    onEnabledChanged: if (!enabled) station.halt()
    onVisibleChanged: pages.remark.clear()

    Keys.onReleased: event => event.accepted = arrows.hold(event, false)

    figures: FigureBar {
        columnsIfCramped: 1

        Figure {
            objectName: "allStars"
            label: qsTr("Stars")
            value: screen.station.stars
            ink: Theme.brass
        }

        Figure {
            objectName: "nextReward"
            visible: screen.station.comingAt > 0
            //: Above the name of what the stars next bring to the station. Keep it short.
            label: qsTr("Next, at %n star(s)", "", screen.station.comingAt)
            value: screen.station.coming
        }
    }

    keys: StationKeys {
        id: arrows
        station: screen.station
        sheets: pages
        onSteered: {
            screen.keyed = true;
            screen.walked = true;
            pages.remark.clear();
            view.forceActiveFocus();
        }
    }

    SheetStack {
        id: pages
        shell: screen.shell
        game: screen.objectName
    }

    StationView {
        id: view
        anchors.fill: parent
        games: screen.shell.games
        onTouched: {
            screen.keyed = false;
            screen.walked = true;
            pages.remark.clear();
        }
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        width: message.width + 2 * Theme.radius
        height: message.height + Theme.gap
        visible: message.text !== ""

        Words {
            id: message
            objectName: "message"
            anchors.centerIn: parent
            width: Math.min(implicitWidth, screen.room.width - 2 * Theme.radius - Theme.margin)
            horizontalAlignment: Text.AlignHCenter
            text: pages.remark.text !== "" ? pages.remark.text
                : screen.station.bound !== "" ? qsTr("Tap again to go in at once")
                : screen.keyed && screen.station.doorHere !== "" ? qsTr("Return opens %1").arg(view.titleOf(screen.station.doorHere))
                : screen.walked ? "" : qsTr("Tap a door, or a place to walk to")
            onTextChanged: if (screen.keyed) Voice.read(message)
        }
    }
}
