pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The bars and notices round a stage, for a game, the station or the map. Its objectName is that one's name.
TitledScope {
    id: screen

    required property Shell shell
    required property FigureBar figures
    // Unless a screen has more, its one button is the menu's.
    property ActionRow actions: null
    readonly property ActionRow buttonRow: actions ?? menuAlone.createObject(screen) as ActionRow
    required property GameKeys keys
    readonly property SheetStack sheets: keys.sheets
    default property alias content: stage.data
    // Takes the page keys that nothing else wants.
    property Scroller scroller: null
    property string heading
    // The button at the start of the top bar, which leads to the map unless it is told otherwise.
    property alias lead: leadButton
    readonly property Component menuAlone: ActionRow {
        count: 1

        ActionButton {
            objectName: "menu"
            glyph: "menu"
            pad: "Start"
            text: qsTr("Menu")
            onClicked: screen.sheets.open("menu")
        }
    }
    property string leadsTo: "map"
    readonly property size room: Qt.size(stage.width, stage.height)
    // The buttons stand in the top bar, or down the side if large text needs all of that, or below.
    readonly property bool sideBar: actions !== null && (width > height ? width < 290 * Theme.textScale + 7 * Theme.touch : height < 360)
    readonly property bool oneBar: actions === null || (width > height && !sideBar)

    function layOut(): void {
        buttonRow.forceLayout();
        figures.ensurePolished();
    }

    anchors.fill: parent
    visible: shell.games.current === objectName
    enabled: visible && !sheets.covering

    onVisibleChanged: if (visible) guard.guardLastTap()
    Component.onCompleted: guard.guardLastTap()

    Keys.onPressed: event => event.accepted = keys.handle(event) || (scroller !== null && scroller.interactive && scroller.scrollByKey(event.key))

    data: [
        Veil { over: screen.sheets.covering ? screen : null },
        Item {
            id: stage
            anchors.top: header.bottom
            anchors.topMargin: banner.wanted ? banner.made?.height ?? 0 : 0
            anchors.bottom: screen.oneBar || screen.sideBar ? screen.bottom : actionSlot.top
            x: header.x
            width: header.width
        },
        OnDemand {
            wanted: Gamepad.inUse

            PadLegend {
                x: stage.x + Theme.gap
                y: stage.y + Theme.gap
            }
        },
        OnDemand {
            id: banner

            wanted: screen.shell.notices.text !== ""

            NoticeBanner {
                anchors.top: header.bottom
                x: header.x
                width: header.width
                notices: screen.shell.notices
                tallest: (screen.height - header.height) / 2
            }
        },
        Item {
            id: header
            anchors.left: screen.left
            // A screen has no size while it is being made.
            width: Math.max(0, screen.width - (screen.sideBar ? actionSlot.width : 0))
            height: Math.max(statusSlot.height, leadButton.height - Theme.gap, screen.oneBar ? actionSlot.height : 0) + Theme.gap + 2

            BarButton {
                id: leadButton
                objectName: "toMap"
                anchors.left: parent.left
                anchors.leftMargin: name.visible ? Theme.gap : 0
                anchors.verticalCenter: parent.verticalCenter
                anchors.verticalCenterOffset: -1
                glyph: "map"
                pad: screen.leadsTo === "map" ? "Select" : ""
                text: qsTr("Map")
                labelled: Theme.textSize < 1.2 && (labelWidth <= Theme.touch - 6 || screen.width > 700)
                onClicked: screen.shell.games.current = screen.leadsTo
            }

            Heading {
                id: name
                anchors.left: leadButton.right
                anchors.leftMargin: Theme.margin - 4
                anchors.verticalCenter: parent.verticalCenter
                visible: screen.width > 1200 * Theme.textScale
                text: screen.heading
                color: Theme.barInk
            }

            Item {
                id: statusSlot

                readonly property real start: Math.max(Theme.gap, leadButton.width)

                anchors.left: parent.left
                anchors.leftMargin: name.visible ? Math.min((parent.width - width) / 2, parent.width - width - actionSlot.width - Theme.margin) : start
                anchors.verticalCenter: parent.verticalCenter
                anchors.verticalCenterOffset: -1
                width: Math.min(Math.max(420 * Theme.textScale, screen.figures.oneRowWidth),
                                parent.width - start - 4 - (screen.oneBar ? actionSlot.width : 0))
                height: screen.figures.height
                children: [screen.figures]
            }

            Rectangle {
                anchors.bottom: parent.bottom
                width: parent.width
                height: 2
                color: Theme.brass
            }
        },
        Item {
            id: actionSlot
            anchors.right: screen.right
            anchors.rightMargin: screen.oneBar ? 4 : 0
            y: screen.sideBar ? 0 : screen.oneBar ? (header.height - 2 - height) / 2 : screen.height - height
            width: screen.buttonRow.width
            height: screen.buttonRow.height
            children: [screen.buttonRow]
        },
        RepeatGuard {
            id: guard
            origin: Qt.point(Platform.insetLeft, Platform.insetTop)
        },
        Binding {
            target: screen.buttonRow
            property: "place"
            value: screen.sideBar ? Qt.RightEdge : screen.oneBar ? Qt.TopEdge : Qt.BottomEdge
        },
        Binding {
            target: screen.buttonRow
            property: "room"
            value: screen.sideBar ? screen.height : screen.actions === null ? 1.3 * Theme.touch * Theme.windowScale
                 : screen.oneBar ? Math.min(Math.max(6 * Theme.touch, (screen.width - 1.5 * Theme.touch) * 0.5), 560 * Theme.textScale) : screen.width
        }
    ]
}
