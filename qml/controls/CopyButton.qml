import QtQuick
import ShuntingYard

// Puts a text on the clipboard, and says so.
GridButton {
    id: button

    property string label
    property string content
    property string copied
    // Where the system has a share sheet, the text goes there too.
    property bool shares: Platform.shares

    glyph: !shares && copied === content ? "check" : "copy"
    text: shares ? qsTr("Share") : copied === content ? qsTr("Copied") : label
    onClicked: {
        Platform.copy(content);
        copied = content;
        button.shares ? Platform.share(content) : Voice.say(text);
    }
    onVisibleChanged: copied = ""
}
