import QtQuick
import ShuntingYard

// A number in the middle of a disc on a board, which it grows with.
Lettering {
    anchors.centerIn: parent
    font.family: Theme.plainSans
    font.pixelSize: Math.max(9, Math.round((parent?.width ?? 0) * 0.54))
    font.bold: true
    wrapMode: Text.NoWrap
}
