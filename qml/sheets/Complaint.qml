import QtQuick
import QtQuick.Layouts
import ShuntingYard

// What is wrong with something that the player entered. Hidden while there is nothing.
RowLayout {
    id: complaint

    property string text
    // It is news, and nothing is wrong.
    property bool good: false
    property int textSize: Theme.bodyText

    visible: text !== ""
    spacing: Theme.gap
    onTextChanged: Voice.say(text)

    Glyph {
        Layout.preferredWidth: 22
        Layout.preferredHeight: 22
        name: complaint.good ? "check" : "alert"
        color: complaint.good ? Theme.good : Theme.bad
    }

    Words {
        Layout.fillWidth: true
        text: complaint.text
        font.pixelSize: complaint.textSize
        color: complaint.good ? Theme.good : Theme.bad
    }
}
