import QtQuick
import ShuntingYard

Pages {
    function ownPage(name: string): Component {
        return name === "rules" ? help : null;
    }

    Component {
        id: help

        HowToPlay {
            Paragraph {
                text: qsTr("Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.")
            }
        }
    }
}
