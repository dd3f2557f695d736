import QtQuick
import QtQuick.Layouts
import ShuntingYard

HowToPlay {
    Item {
        Layout.alignment: Qt.AlignHCenter
        implicitWidth: 4 * 62
        implicitHeight: 56

        Repeater {
            model: 4

            Wagon {
                required property int index

                x: 31 + index * 62
                y: 38
                number: index + 1
                heading: 180
                unit: 62
            }
        }
    }

    Paragraph {
        text: qsTr("Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.")
    }

    Paragraph {
        text: qsTr("Only the wagon at a track's open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.")
    }

    Topic { text: qsTr("Moving") }

    Paragraph {
        text: qsTr("Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.")
    }

    Topic { text: qsTr("Stars") }

    Paragraph {
        text: qsTr("Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.")
    }

    Topic { text: qsTr("Review") }

    Paragraph {
        text: qsTr("After a level, Review marks each move that could have been better, says why, and offers a lesson.")
    }

    Topic { text: qsTr("Keys") }

    Paragraph {
        //: Keep the single letters: they are keys.
        text: qsTr("Type a track's name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.")
    }
}
