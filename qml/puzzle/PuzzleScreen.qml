import QtQuick
import ShuntingYard

// The screen of a PuzzleModel: a board of fixed shape, and beside or below it a desk for messages.
GameScreen {
    id: screen

    required property PuzzleModel puzzle
    required property PuzzleResult result
    // The board's width over its height.
    property real aspect: 1
    // Stands on the desk, above the message.
    property alias exhibit: desk.exhibit
    // The picture is still catching up with the game.
    property bool busy: false
    readonly property PuzzleDesk desk: desk
    readonly property bool wide: room.width > room.height * 1.05
    readonly property real rim: Math.min(room.width, room.height) < 500 ? 4 : Theme.margin
    readonly property real deskWidth: wide ? Math.min(300 * Theme.textScale, Math.max(230, room.width * 0.36)) : room.width - 2 * rim
    readonly property real deskHeight: wide ? Math.min(desk.usualHeight + 3 * Theme.bodyText * Theme.textSize, room.height - 2 * rim - 4)
                                            : Math.min(desk.usualHeight, room.height * 0.42)
    readonly property rect boardArea: {
        const spare = Qt.size(room.width - 2 * rim - (wide ? deskWidth + rim : 0),
                              room.height - 2 * rim - (wide ? 0 : deskHeight + rim + 2));
        const width = Math.max(0, Math.floor(Math.min(spare.width, spare.height * aspect)));
        const x = rim + Math.floor((spare.width - width) / (wide ? 3 : 2));
        return Qt.rect(Theme.mirrored ? room.width - x - width : x,
                       rim + Math.floor((spare.height - width / aspect) / 2), width, Math.floor(width / aspect));
    }

    onEnabledChanged: if (!enabled) puzzle.letGo()
    onWideChanged: puzzle.letGo()

    actions: PuzzleActions {
        puzzle: screen.puzzle
        sheets: screen.sheets
    }

    Connections {
        target: screen.puzzle

        function onSaid(sentence: string): void {
            Voice.say(sentence);
        }
    }

    PuzzleDesk {
        id: desk

        readonly property real sideRoom: (screen.room.width - screen.boardArea.width - width) / 3

        z: 1
        x: !screen.wide ? screen.rim : Theme.mirrored ? sideRoom : screen.room.width - width - sideRoom
        y: screen.wide ? (screen.room.height - height) / 2 : screen.room.height - height - screen.rim - 2
        width: screen.deskWidth
        height: screen.deskHeight
        visible: !screen.result.visible
        puzzle: screen.puzzle
        quiet: screen.busy
    }

    Item {
        z: 1
        x: Math.max(Theme.gap, Math.min(desk.x + (desk.width - screen.result.width) / 2,
                                        screen.room.width - screen.result.width - Theme.gap))
        y: screen.wide ? (screen.room.height - screen.result.height) / 2 : screen.room.height - screen.result.height - Theme.gap
        children: [screen.result]
    }

    Binding {
        target: screen.result
        property: "widest"
        value: Theme.textSize > 1.2 ? 340 : desk.width / Theme.textScale
    }
}
