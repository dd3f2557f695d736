import QtQuick
import ShuntingYard

// A wagon's number. The plate of the wagon that is due is gold, and square among the round ones.
Rectangle {
    id: plate

    property int number
    // For a wagon that has a letter instead.
    property string label: number
    property bool due: false
    // Painted on the ground, where the wagon is still to come.
    property bool faint: false

    height: width
    radius: due ? width / 6 : width / 2
    color: due ? Theme.due : faint ? Theme.paintedPlate : Theme.plate
    border.color: Theme.plateInk
    border.width: faint ? 0 : Math.max(1, width / (due ? 14 : 30))

    Text {
        objectName: "number"
        anchors.centerIn: parent
        text: plate.label
        horizontalAlignment: Text.AlignHCenter
        textFormat: Text.PlainText
        color: plate.faint && !plate.due ? Theme.paintedInk : Theme.plateInk
        font.family: Theme.plainSans
        font.bold: !plate.faint
        font.letterSpacing: plate.number > 9 ? -plate.width / 30 : 0
        font.pixelSize: Math.max(1, plate.width * (plate.number > 9 ? 0.66 : 0.74))
    }
}
