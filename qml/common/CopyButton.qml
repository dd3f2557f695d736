import QtQuick
import ShuntingYard

// Puts a text on the clipboard, and says so.
GridButton {
    property string label
    property string content
    property string copied

    glyph: copied === content ? "check" : "copy"
    text: copied === content ? qsTr("Copied") : label
    onClicked: {
        Platform.copy(content);
        copied = content;
        Voice.say(text);
    }
    onVisibleChanged: copied = ""
}
