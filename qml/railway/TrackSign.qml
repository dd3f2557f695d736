import QtQuick
import ShuntingYard

// A track's name on its blue sign.
Rectangle {
    id: sign

    property string name

    height: width
    radius: width / 5
    color: Theme.sign
    border.color: Theme.paint
    border.width: Math.max(1, width / 16)

    Text {
        anchors.centerIn: parent
        text: sign.name
        horizontalAlignment: Text.AlignHCenter
        textFormat: Text.PlainText
        color: Theme.paint
        font.family: Theme.plainSerif
        font.bold: true
        font.pixelSize: Math.max(1, sign.width * 0.66)
    }
}
