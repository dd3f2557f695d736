pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

HowToPlay {
    component PieceLegend: Legend {
        property alias kind: piece.kind
        property alias own: piece.own

        Piece {
            id: piece
            anchors.fill: parent
        }
    }

    Paragraph {
        text: qsTr("Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.")
    }

    PieceLegend {
        kind: 2
        own: true
        text: qsTr("Your arrows go on empty squares. The start square needs one, unless it has its own.")
    }

    PieceLegend {
        kind: 3
        text: qsTr("Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.")
    }

    PieceLegend {
        kind: 7
        text: qsTr("A locked door opens once the trolley has passed it. Bring the trolley back to win.")
    }

    PieceLegend {
        kind: 5
        text: qsTr("A wall or the board's rim stops the trolley. A gap with a letter leads to the gap with the same letter.")
    }

    Topic { text: qsTr("Keys") }

    Paragraph {
        //: Keep the single letters: they are keys.
        text: qsTr("The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.")
    }
}
