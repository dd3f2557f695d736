import QtQuick
import ShuntingYard

HowToPlay {
    Legend {
        text: qsTr("A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.")

        Art {
            anchors.fill: parent
            folder: "nodes"
            name: "node"
        }
    }

    Legend {
        text: qsTr("A lamp is lit while the beam touches it. Light them all at once.")

        Art {
            anchors.fill: parent
            folder: "nodes"
            name: "lamp"
        }
    }

    Topic { text: qsTr("Puzzles") }

    Paragraph {
        text: qsTr("Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.")
    }

    Paragraph {
        text: qsTr("A small number marks each node's home post, and shines while the node is away. Drop a node on another to swap them.")
    }

    Legend {
        text: qsTr("A grey node is fixed to its post. Build the loop round it.")

        Art {
            anchors.fill: parent
            folder: "nodes"
            name: "fixed"
        }
    }

    Legend {
        text: qsTr("A lamp with a cross must stay dark. Keep the beam off it.")

        Art {
            anchors.fill: parent
            folder: "nodes"
            name: "dark"
        }
    }

    Paragraph {
        text: qsTr("Each node shines towards the next. A screen stops the beam on its way.")
    }

    Topic { text: qsTr("Free play") }

    Paragraph {
        text: qsTr("One move for each node earns three stars, and twice as many earn two.")
    }

    Topic { text: qsTr("Keys") }

    Paragraph {
        //: Keep the single letters: they are keys.
        text: qsTr("A node's number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.")
    }
}
