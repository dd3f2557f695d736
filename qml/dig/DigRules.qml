import QtQuick
import ShuntingYard

HowToPlay {
    Legend {
        text: qsTr("Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.")

        Rectangle {
            anchors.fill: parent
            radius: width / 4
            color: DigColours.blocks[1]

            Art {
                anchors.fill: parent
                folder: "dig"
                name: "block-2"
            }
        }
    }

    Paragraph {
        text: qsTr("Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.")
    }

    Legend {
        text: qsTr("A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.")

        Buried {
            anchors.fill: parent
            kind: 0
            layers: 2
            depth: 4
        }
    }

    Topic { text: qsTr("Puzzles") }

    Paragraph {
        text: qsTr("New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.")
    }

    Legend {
        text: qsTr("Rock locks its row and column. A set that touches it breaks it.")

        Art {
            anchors.fill: parent
            folder: "dig"
            name: "block-8"
        }
    }

    Paragraph {
        text: qsTr("From level 13, four alike in a straight line clear that whole row or column.")
    }

    Topic { text: qsTr("Overtime") }

    Paragraph {
        text: qsTr("Slides run out. A set of five earns one more, a set of six two, and so on.")
    }

    Topic { text: qsTr("Keys") }

    Paragraph {
        //: Keep the single letters: they are keys.
        text: qsTr("The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.")
    }
}
