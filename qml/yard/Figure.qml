import QtQuick
import ShuntingYard

// A figure in the status bar, under its name.
Column {
    id: figure

    property string label
    property string value
    property color ink: Theme.barInk

    Accessible.role: Accessible.StaticText
    //: For a screen reader: a figure's name and its value, such as "Moves: 12".
    Accessible.name: qsTr("%1: %2").arg(label).arg(value)

    Words {
        anchors.horizontalCenter: parent.horizontalCenter
        text: figure.label
        color: Theme.barMuted
        font.pixelSize: Theme.smallText
        Accessible.ignored: true
    }

    Words {
        objectName: "value"
        anchors.horizontalCenter: parent.horizontalCenter
        text: figure.value
        color: figure.ink
        font.pixelSize: Theme.largeText
        font.bold: true
        Accessible.ignored: true
    }
}
