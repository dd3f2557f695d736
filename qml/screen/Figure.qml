pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A figure in the status bar, under its name.
Item {
    id: figure

    property string label
    property string value
    property color ink: Theme.barInk
    // A small sign beside the value, and what it means.
    property string glyph
    property string remark
    // With one, it can be tapped.
    property string explanation

    // Large text closes up, as far as the font leaves room above the sign.
    readonly property int overlap: Math.floor(Math.min(Theme.smallText * (Theme.textSize - 1) / 3, (amount.implicitHeight - Theme.bodyText - 1) / 2))
    readonly property int signRoom: glyph === "" ? 0 : Theme.bodyText + 3

    signal asked

    Layout.fillWidth: true
    implicitWidth: Math.max(title.implicitWidth, amount.implicitWidth + signRoom)
    implicitHeight: title.implicitHeight + amount.implicitHeight - overlap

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

    Lettering {
        id: title

        anchors.horizontalCenter: parent.horizontalCenter
        text: figure.label
        color: Theme.barMuted
        font.pixelSize: Theme.smallText
        font.underline: figure.explanation !== ""
    }

    Lettering {
        id: amount

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: -figure.signRoom / 2
        anchors.bottom: parent.bottom
        text: figure.value
        color: figure.ink
        font.pixelSize: Theme.largeText
        font.bold: true
    }

    OnDemand {
        wanted: figure.glyph !== ""

        Glyph {
            anchors.left: amount.right
            anchors.leftMargin: 2
            anchors.verticalCenter: amount.verticalCenter
            width: Theme.bodyText + 1
            height: width
            name: figure.glyph
            color: figure.ink
        }
    }
}
