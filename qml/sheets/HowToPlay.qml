import QtQuick
import ShuntingYard

// A screen's own rules, and then what holds in every game.
Sheet {
    objectName: "rulesSheet"
    title: qsTr("How to play")
    widest: 600
    onAccepted: close()

    Component.onCompleted: {
        for (let i = 0; i < shared.length; ++i) {
            body.push(shared[i]);
        }
    }

    readonly property list<Item> shared: [
        Topic { text: qsTr("Hints") },
        Paragraph {
            text: qsTr("The first hint is free. It gives the puzzle's idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.")
        },
        Topic { text: qsTr("Getting about") },
        Paragraph {
            //: Keep the single letters: they are keys.
            text: qsTr("Escape or Back goes up one step. G opens the map, and M the menu.")
        },
        Topic {
            visible: Gamepad.count > 0
            text: qsTr("Gamepad")
        },
        Paragraph {
            objectName: "padHelp"
            visible: Gamepad.count > 0
            text: qsTr("The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.")
        }
    ]
}
