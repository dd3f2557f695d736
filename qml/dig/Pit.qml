pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The board: relics in the floor, blocks over them, and over those the marks, the hint and the score.
BoardFrame {
    id: frame

    required property DigModel game
    readonly property DigShow show: game.show
    readonly property int side: Math.max(1, show.side)
    readonly property int pitch: Math.max(1, Math.floor((width - 2 * thickness) / side))
    // The height that the queues take above it, as a share of its own.
    readonly property real queueShare: show.queueDepth * 0.32 / side
    readonly property int locked: show.locked
    readonly property int picked: game.picked
    readonly property bool held: show.held
    readonly property bool chaining: show.wave > 0
    // The keyboard's square. It is hidden until a key is used.
    property int cursor: Math.floor(side * side / 2)
    property bool keyed: false
    readonly property int marked: picked >= 0 && !hand.pulling ? game.carriedTo : keyed && !game.over ? cursor : -1

    function centreOf(cell: int): point {
        return Qt.point((cell % side + 0.5) * pitch, (Math.floor(cell / side) + 0.5) * pitch);
    }

    // An arrow key carries the block in hand, or else moves the cursor.
    function step(by: point, grabs: bool): void {
        hand.abandon();
        show.finish();
        if (grabs && game.picked < 0) {
            game.pick(cursor);
        }
        if (game.picked >= 0) {
            game.nudge(by.x !== 0, by.x + by.y);
            cursor = game.carriedTo;
        } else {
            const within = place => Math.max(0, Math.min(side - 1, place));
            cursor = keyed ? within(Math.floor(cursor / side) + by.y) * side + within(cursor % side + by.x) : cursor;
            Voice.say(show.blocks.value(cursor, "title"));
            Voice.say(show.blocks.value(cursor, "description"));
        }
        keyed = true;
    }

    function press(): void {
        hand.abandon();
        keyed = true;
        game.picked >= 0 ? game.drop(0) : game.pick(cursor);
    }

    // While the board shows what would follow, its rim shines.
    border.color: held && chaining ? Theme.due : Theme.brass
    color: held && chaining ? Theme.due : Theme.bar
    onSideChanged: cursor = Math.floor(side / 2) * (side + 1)

    DigClock {
        id: ticker
        show: frame.show
        pull: hand.pull
    }

    Rectangle {
        id: floor
        objectName: "board"
        anchors.centerIn: parent
        width: frame.side * frame.pitch
        height: width
        color: DigColours.pit
        clip: true

        LateRepeater {
            model: frame.show.relics

            Buried {
                required property int cell

                x: cell % frame.side * frame.pitch
                y: Math.floor(cell / frame.side) * frame.pitch
                width: frame.pitch
                height: width
                visible: layers > 0
            }
        }

        BlockField {
            objectName: "blocks"
            anchors.fill: parent
            blocks: frame.show.blocks
            side: frame.side
            row: frame.show.row
            column: frame.show.column
            offset: ticker.offset
            fallen: ticker.fallen
            plainScale: ticker.shuffling ? ticker.progress : 1
            litScale: ticker.shuffling ? ticker.progress : ticker.remaining
            colours: DigColours.blocks
            light: Theme.paint
        }

        // For a screen reader.
        Repeater {
            model: Voice.heard ? frame.show.blocks : null

            Item {
                required property int index
                required property string title
                required property string description

                objectName: "block" + index
                x: index % frame.side * frame.pitch
                y: Math.floor(index / frame.side) * frame.pitch
                width: frame.pitch
                height: width

                Accessible.role: Accessible.Button
                Accessible.name: title
                Accessible.description: description
                Accessible.onPressAction: if (enabled) frame.game.tap(index)
            }
        }

        LineGesture {
            id: hand
            z: 3
            anchors.fill: parent
            game: frame.game
            pitch: frame.pitch
            onPressedAtChanged: frame.keyed = false
        }
    }

    Item {
        objectName: "board"
        anchors.fill: floor

        LateRepeater {
            model: frame.show.relics

            RelicMark {
                x: cell % frame.side * frame.pitch
                y: Math.floor(cell / frame.side) * frame.pitch
                z: layers > 0 ? 0 : 1
                width: frame.pitch
                live: frame.chaining && !frame.held
            }
        }

        // A padlock at the end of each line that rock locks.
        Repeater {
            model: frame.locked > 0 ? 2 * frame.side : 0

            Rectangle {
                required property int index
                readonly property bool isRow: index < frame.side
                readonly property int line: index % frame.side

                objectName: (isRow ? "lockedRow" : "lockedColumn") + line
                x: isRow ? -width * 0.3 : (line + 0.5) * frame.pitch - width / 2
                y: isRow ? (line + 0.5) * frame.pitch - height / 2 : floor.height - height * 0.7
                width: Math.max(16, frame.pitch * 0.28)
                height: width
                visible: (frame.locked >> (isRow ? line : 8 + line) & 1) !== 0
                radius: width / 2
                color: Theme.iron
                border.color: Theme.paint

                Glyph {
                    anchors.fill: parent
                    anchors.margins: parent.width / 6
                    name: "lock"
                    color: Theme.paint
                }
            }
        }

        // The row and column that the block in hand can go along.
        LateRepeater {
            wanted: frame.picked >= 0
            model: 2

            Rectangle {
                required property int index

                x: index > 0 ? frame.picked % frame.side * frame.pitch : 0
                y: index > 0 ? 0 : Math.floor(frame.picked / frame.side) * frame.pitch
                width: index > 0 ? frame.pitch : floor.width
                height: index > 0 ? floor.height : frame.pitch
                visible: frame.picked >= 0 && !frame.held
                radius: frame.pitch / 8
                color: Qt.alpha(Theme.paint, 0.2)
                border.color: Theme.paint
            }
        }

        OnDemand {
            wanted: frame.marked >= 0

            Item {
                objectName: "cursor"
                z: 0.5
                x: frame.marked % frame.side * frame.pitch - 2
                y: Math.floor(frame.marked / frame.side) * frame.pitch - 2
                width: frame.pitch + 4
                height: width

                // It also marks a block that a tap has picked up.
                Ring {
                    objectName: "pickRing"
                    visible: frame.picked >= 0 || PlayerInput.keysInUse
                }
            }
        }

        OnDemand {
            wanted: frame.game.hintFrom >= 0 && !frame.held

            SlideArrow {
                objectName: "hinted"
                z: 1
                from: frame.centreOf(frame.game.hintFrom)
                to: frame.centreOf(frame.game.hintTo)
                pitch: frame.pitch
            }
        }

        // After the hint's rings and arrow, which must hide none of them.
        LateRepeater {
            model: frame.show.relics

            LayerCount {
                required property int cell
                required property int layers
                required losing

                objectName: "layers" + cell
                z: 1
                x: (cell % frame.side + 1) * frame.pitch - width
                y: Math.floor(cell / frame.side) * frame.pitch
                width: Math.round(frame.pitch * (frame.pitch > 60 ? 0.36 : 0.44))
                count: layers
            }
        }

        OnDemand {
            wanted: frame.show.stage === DigShow.Vanish && (frame.held || frame.game.relicCount === 0)

            Rectangle {
                objectName: "waveScore"
                z: 2
                x: Math.max(0, Math.min(parent.width - width, frame.show.waveCentre.x * frame.pitch - width / 2))
                y: Math.max(0, (frame.show.waveCentre.y - 0.3 * ticker.progress) * frame.pitch - height / 2)
                width: points.width + height * 0.6
                height: points.height
                radius: height / 2
                color: Theme.iron
                border.color: Theme.due
                border.width: 2

                Numeral {
                    id: points
                    //: The number of a wave in a chain. Keep it short.
                    text: frame.held ? qsTr("Wave %1").arg(frame.show.wave) : "\u200E+" + frame.show.waveScore
                    font.family: Theme.sans
                    color: Theme.paint
                    font.pixelSize: Math.round(Math.min(34, frame.pitch * (frame.held ? 0.26 : 0.4)))
                }
            }
        }
    }
}
