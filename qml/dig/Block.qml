pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// One cell's block, where its stage of the show puts it. A block is drawn twice: first all the
// edges, and over them all the faces, so that a set has one outline.
Item {
    id: block

    required property int index
    required property int kind
    required property bool lit
    required property int fall
    required property bool joinsRight
    required property bool joinsDown
    required property bool joinsBoth
    required property DigClock clock
    required property int pitch
    property bool isEdge: false
    readonly property int side: clock.side
    readonly property int row: Math.floor(index / side)
    readonly property int column: index % side
    readonly property real across: row === clock.row ? wrapped(column) : column
    readonly property real down: column === clock.column ? wrapped(row)
                               : fall > 0 ? row - Math.max(0, fall - clock.fallen) : row
    readonly property color colour: Theme.blocks[Math.max(0, kind - 1)]

    function wrapped(place: int): real {
        return ((place + clock.offset) % side + side) % side;
    }

    // How far the next line has slid past this block's.
    function shear(line: int, moving: int): real {
        return moving < 0 ? 0 : line === moving ? -clock.offset * pitch : line + 1 === moving ? clock.offset * pitch : 0;
    }

    component Picture: Slab {
        y: block.isEdge && !block.lit ? Math.round(width / 22) : 0
        width: block.pitch
        height: width
        inset: block.isEdge && block.lit ? 0 : Math.max(2, Math.round(width / (block.lit ? 13 : 15)))
        color: block.isEdge ? (block.lit ? Theme.paint : Qt.darker(block.colour, 1.5))
             : block.lit ? Qt.tint(block.colour, Qt.alpha(Theme.paint, 0.22)) : block.colour
        joinsRight: block.joinsRight
        joinsDown: block.joinsDown
        joinsBoth: block.joinsBoth
        rightShear: block.joinsRight ? block.shear(block.column, block.clock.column) : 0
        downShear: block.joinsDown ? block.shear(block.row, block.clock.row) : 0

        Art {
            anchors.fill: parent
            anchors.margins: block.pitch / 9
            folder: "dig"
            name: block.isEdge || block.kind === 0 ? "" : "block-" + block.kind
        }
    }

    x: Math.round(across * pitch)
    y: Math.round(down * pitch)
    z: isEdge ? (lit ? 1 : 0) : 2
    width: pitch
    height: pitch
    visible: kind > 0
    scale: clock.shuffling ? clock.progress : lit ? clock.remaining : 1

    Picture {}

    // The part that has slid off one end of the line comes in at the other.
    Repeater {
        model: Math.max(block.across, block.down) > block.side - 1 ? 1 : 0

        Item {
            x: block.across > block.side - 1 ? -block.side * block.pitch : 0
            y: block.down > block.side - 1 ? -block.side * block.pitch : 0

            Picture {}
        }
    }
}
