import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A figure in the status bar, under its name.
Column {
    id: figure

    property string label
    property string value
    property color ink: Theme.barInk
    // A small sign beside the value, and what it means.
    property string glyph
    property string remark
    // With one, it can be tapped.
    property string explanation

    signal asked

    Layout.fillWidth: true
    // Large text closes up, as far as the font leaves room above the sign.
    spacing: -Math.floor(Math.min(Theme.smallText * (Theme.textSize - 1) / 3, (amount.height - sign.height) / 2))

    Accessible.role: Accessible.StaticText
    //: For a screen reader: a figure's name and its value, such as "Moves: 12".
    Accessible.name: qsTr("%1: %2").arg(label).arg(value)
    Accessible.description: remark || explanation

    TapHandler {
        enabled: figure.explanation !== ""
        margin: 4
        onTapped: figure.asked()
    }

    HoverHandler {
        enabled: figure.explanation !== ""
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        cursorShape: Qt.WhatsThisCursor
    }

    Words {
        anchors.horizontalCenter: parent.horizontalCenter
        text: figure.label
        color: Theme.barMuted
        font.pixelSize: Theme.smallText
        font.underline: figure.explanation !== ""
        Accessible.ignored: true
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 2

        Words {
            id: amount
            text: figure.value
            color: figure.ink
            font.pixelSize: Theme.largeText
            font.bold: true
            Accessible.ignored: true
        }

        Glyph {
            id: sign
            anchors.verticalCenter: amount.verticalCenter
            width: Theme.bodyText + 1
            height: width
            visible: figure.glyph !== ""
            name: figure.glyph
            color: figure.ink
        }
    }
}
