pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// All that the games' screens share: figures, buttons, the desk and the cards. A game adds its keys and
// sheets, a backdrop, and a board within boardRoom.
BarScreen {
    id: screen

    required property GameModel model
    property alias forHint: buttons.forHint
    property alias forRestart: buttons.forRestart
    property alias caption: panel.caption
    property alias tools: panel.tools
    property Component trophy: null
    // The height that the caption and tools would like. They must make do with toolsRoom.
    property real toolsWish: 0
    // The narrowest desk that may stand beside the board. With 0 it lies below, snug round its message.
    property real leastDeskWidth: 150
    // The win is still being shown, so the card waits.
    property bool ending: false
    // Nothing is left on the board that the card could hide.
    property bool cleared: false
    // The board keeps its layout under the card.
    property bool boardStays: false

    readonly property GameStatusView status: model.status
    readonly property Desk desk: panel
    readonly property SolutionReplay replay: SolutionReplay { model: screen.model }
    readonly property Command done: Command {
        name: "done"
        glyph: "check"
        text: qsTr("Done")

        onTriggered: screen.model.review.close()
    }
    readonly property real rim: Math.min(room.width, room.height) < 500 ? 4 : Theme.margin
    // The board comes first: it gets half of the window, unless large text needs some of that.
    readonly property real boardShare: (Theme.textSize > 1.2 ? 0.35 : 0.5) * width * height + 1
    readonly property real spareWidth: room.width - boardShare / Math.max(1, room.height) - 2 * rim
    readonly property real spareHeight: room.height - boardShare / Math.max(1, room.width)
    readonly property real deskRim: spareHeight < 100 ? 0 : rim
    readonly property bool landscape: room.width > room.height * 1.05
    // The desk stands beside the board.
    readonly property bool wide: landscape && leastDeskWidth > 0 && spareWidth >= leastDeskWidth
    readonly property real messageWish: panel.line.lineHeight * (wide ? 4 : room.width < 700 * Theme.textSize ? 3 : 2) + 2 * Theme.gap
    readonly property real deskRoom: wide ? room.height - 2 * rim - 4 : Math.max(Theme.touch + 6, spareHeight - deskRim)
    readonly property real toolsRoom: deskRoom - 2 * panel.line.lineHeight - 3 * Theme.gap
    readonly property rect deskPlace: {
        const height = Math.floor(Math.min(deskRoom, toolsWish + messageWish));
        if (!wide) {
            return Qt.rect(deskRim, room.height - height - deskRim, room.width - 2 * deskRim, height);
        }
        const width = Math.floor(Math.min(spareWidth, Math.max(leastDeskWidth, 230, Math.min(340 * Theme.textScale, room.width * 0.36))));
        const margin = Math.max(rim, Math.min(spareWidth - width, (room.width - room.height * 1.3 - width) / 3, room.width / 12));
        return Qt.rect(Theme.mirrored ? margin : room.width - width - margin, (room.height - height) / 2, width, height);
    }
    property bool showsCard: false
    // The board was not cleared when the card came, so it makes room.
    property bool makesRoom: false
    readonly property Item card: result.made
    readonly property rect boardRoom: {
        const carded = showsCard && card !== null && makesRoom && !boardStays;
        const taken = carded ? Qt.rect(card.x, card.y, card.width, card.height) : deskPlace;
        if (!(carded ? landscape : wide)) {
            return Qt.rect(0, 0, room.width, Math.min(taken.y, wide ? room.height : deskPlace.y));
        }
        const start = Theme.mirrored ? taken.x + taken.width : 0;
        return Qt.rect(start, 0, (Theme.mirrored ? room.width : taken.x) - start, room.height);
    }
    // A remark lasts until the game has moved on.
    readonly property string situation: `${status.message} ${status.refusal} ${status.canRedo} ${status.canRestart}`

    // It is read again for each language.
    heading: Theme.language ? shell.games.titleOf(objectName) : ""
    title: status.windowTitle
    scroller: panel.line.scroller
    onSituationChanged: sheets.remark.clear()
    onEnabledChanged: if (!enabled) keys.replay?.stop()

    figures: FigureBar {
        LayoutRepeater {
            model: screen.status.figures

            Figure {
                required label
                required value
                required glyph
                required remark
                required explanation
                required property string name
                required property int tone

                objectName: name
                ink: [Theme.barInk, Theme.brass, Theme.barGood, Theme.barBad][tone]
                onAsked: screen.sheets.remark.text === explanation ? screen.sheets.remark.clear() : screen.sheets.remark.say(explanation, false)
            }
        }
    }

    actions: ActionBar {
        id: buttons
        keys: screen.keys
        forMenu: screen.model.review.open ? screen.done : null
    }

    Connections {
        target: screen.model

        function onSaid(sentence: string): void {
            Voice.say(sentence);
        }

        function onPageWanted(name: string): void {
            if (name === "map") {
                screen.shell.games.current = name;
            } else if (screen.visible) {
                screen.sheets.open(name);
            }
        }

        function onReplaced(): void {
            const note = qsTr("Undo brings back the game you were playing");
            screen.sheets.remark.say(screen.status.teaching ? screen.status.message + "\n" + note : note, false);
        }
    }

    // A moment to see the finished board.
    Timer {
        id: pause

        readonly property bool due: screen.status.over && !screen.ending

        interval: screen.cleared ? 1 : Math.max(1, Theme.ms(450))
        running: due && !screen.showsCard
        onDueChanged: screen.showsCard = false
        onTriggered: {
            screen.makesRoom = !screen.cleared;
            screen.showsCard = true;
        }
    }

    // A screen reader need not wait for the card.
    QtObject {
        id: verdict

        readonly property string text: screen.status.over ? `${screen.status.heading}\n${screen.status.outcome}\n${screen.status.nextStar}\n${screen.shell.games.news.text}`.replace(/\n+/g, "\n").trim() : ""

        onTextChanged: Voice.read(verdict)
    }

    Item {
        objectName: "boardRoom"
        x: screen.boardRoom.x
        width: screen.boardRoom.width
        height: screen.boardRoom.height
    }

    Desk {
        id: panel
        objectName: "desk"
        z: 1
        visible: !screen.showsCard && !offer.wanted && !waiting.overdue
        model: screen.model
        remark: screen.sheets.remark
        place: screen.deskPlace
        tallest: place.y + place.height - screen.rim
        snug: screen.leastDeskWidth === 0
        tight: !screen.wide && screen.deskRim === 0
    }

    OnDemand {
        id: offer

        wanted: screen.status.offer !== "" && screen.status.refusal === "" && screen.sheets.remark.text === ""

        PlateButton {
            objectName: "offer"
            x: screen.deskPlace.x + (screen.deskPlace.width - width) / 2
            y: screen.deskPlace.y + screen.deskPlace.height - height
            z: 1
            width: Math.min(screen.deskPlace.width, 260 * Theme.textScale)
            primary: true
            text: screen.status.offer
            onClicked: screen.model.proceed()
        }
    }

    OnDemand {
        id: result
        wanted: screen.showsCard

        ResultCard {
            readonly property real middle: !screen.makesRoom ? screen.room.width / 2
                : screen.wide ? screen.deskPlace.x + screen.deskPlace.width / 2
                : Theme.mirrored && !screen.boardStays ? 0 : screen.room.width
            readonly property real share: !screen.makesRoom ? 1 : Theme.textSize > 1.2 ? 0.75 : screen.landscape ? 0.55 : screen.boardStays ? 0.9 : 0.68

            x: screen.landscape ? Math.max(Theme.gap, Math.min(middle - width / 2, screen.room.width - width - Theme.gap))
                                : (screen.room.width - width) / 2
            y: screen.landscape ? (screen.room.height - height) / 2 : screen.room.height - height - Theme.gap
            z: 2
            room: screen.landscape ? Qt.size(screen.room.width * share, screen.room.height)
                                   : Qt.size(screen.room.width, screen.room.height * share)
            widest: screen.wide && Theme.textSize < 1.2 ? Math.max(230, screen.deskPlace.width) / Theme.textScale : 340
            model: screen.model
            remark: screen.sheets.remark
            trophy: screen.trophy
            news: screen.shell.games.news
        }
    }

    Patience {
        id: waiting

        busy: screen.status.waitingFor !== ""
    }

    OnDemand {
        wanted: waiting.overdue

        BusyCard {
            z: 3
            anchors.centerIn: parent
            room: screen.room
            text: screen.status.waitingFor
            onPolled: progress = screen.model.progress()
            onCancelled: screen.model.back()
        }
    }
}
