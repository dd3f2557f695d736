pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// For a pasted text with several codes.
Sheet {
    id: sheet

    required property GameHost games

    objectName: "choiceSheet"
    title: qsTr("Codes")

    Paragraph {
        text: qsTr("The text has more than one code. Which do you want to play?")
    }

    ButtonGrid {
        mostColumns: 1

        Repeater {
            model: sheet.games.choices

            GridButton {
                required glyph
                required property int index
                required property string game
                required property string title
                required property string code

                objectName: "choice" + index
                text: "\u200E" + code
                oneLine: true
                detail: title
                onClicked: {
                    sheet.finished();
                    sheet.games.play(game, code);
                }
            }
        }
    }
}
