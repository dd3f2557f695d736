import QtQuick
import ShuntingYard

// Text that a screen reader passes over. All text is plain, so nothing that a player types can be taken for markup.
Text {
    color: Theme.ink
    font.family: Theme.sans
    font.pixelSize: Theme.bodyText
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
}
