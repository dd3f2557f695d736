import QtQuick
import ShuntingYard

// A gap in the board's side. The trolley comes back in at the gap with the same letter.
Rectangle {
    id: gate

    property string letter
    property real pitch

    y: pitch * 0.1
    width: pitch * 0.44
    height: pitch * 0.8
    visible: letter !== ""
    radius: pitch / 10
    color: Theme.sign
    border.color: Theme.paint
    border.width: Math.max(1, pitch / 32)

    Text {
        anchors.centerIn: parent
        text: gate.letter
        horizontalAlignment: Text.AlignHCenter
        textFormat: Text.PlainText
        color: Theme.paint
        font.family: Theme.plainSans
        font.bold: true
        font.pixelSize: Math.max(1, gate.pitch * 0.42)
    }
}
