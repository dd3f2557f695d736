import QtQuick
import ShuntingYard

// A letter or digit that fills the plate it is on.
Text {
    anchors.centerIn: parent
    horizontalAlignment: Text.AlignHCenter
    textFormat: Text.PlainText
    color: Theme.plateInk
    font.family: Theme.plainSans
    font.bold: true
    font.pixelSize: Math.max(1, Math.min(parent?.width ?? 0, parent?.height ?? 0) * 0.76)
}
