import QtQuick
import ShuntingYard

HowToPlay {
    Legend {
        text: qsTr("Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.")

        Slab {
            anchors.fill: parent
            color: Theme.blocks[1]

            Art {
                anchors.fill: parent
                folder: "dig"
                name: "block-2"
            }
        }
    }

    Paragraph {
        text: qsTr("Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain, in which each wave scores more. A slide that makes no set costs nothing.")
    }

    Legend {
        text: qsTr("A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all before the slides run out.")

        Buried {
            anchors.fill: parent
            kind: 0
            layers: 2
            depth: 4
        }
    }

    Paragraph {
        text: qsTr("Three fifths of the slides earn three stars, and four fifths earn two. With a hint, you earn one.")
    }

    Topic { text: qsTr("Keys") }

    Paragraph {
        //: Keep the single letters: they are keys.
        text: qsTr("The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.")
    }
}
