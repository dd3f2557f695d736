pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    component Legend: RowLayout {
        property alias kind: piece.kind
        property alias own: piece.own
        property alias text: words.text

        spacing: Theme.margin - 4

        Piece {
            id: piece
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Theme.textSize > 1.2 ? 28 : 40
            Layout.preferredHeight: Layout.preferredWidth
        }

        Paragraph {
            id: words
        }
    }

    objectName: "rulesSheet"
    title: qsTr("How to play")
    offersRules: false
    widest: 600
    onAccepted: close()

    Paragraph {
        text: qsTr("Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two. With a hint, you earn one.")
    }

    Legend {
        kind: 2
        own: true
        text: qsTr("Your arrows go on empty squares. The start square needs one, unless it has its own.")
    }

    Legend {
        kind: 3
        text: qsTr("Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.")
    }

    Legend {
        kind: 7
        text: qsTr("A locked door opens once the trolley has passed it. Bring the trolley back to win.")
    }

    Legend {
        kind: 5
        text: qsTr("A wall or the board's rim stops the trolley. A gap with a letter leads to the gap with the same letter.")
    }

    Topic { text: qsTr("Keys") }

    Paragraph {
        //: Keep the single letters: they are keys.
        text: qsTr("The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.")
    }
}
