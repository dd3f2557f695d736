import QtQuick
import ShuntingYard

// What to do next, or why that did not work.
Item {
    id: line

    required property YardModel yard
    readonly property bool refused: yard.refusal !== ""
    readonly property string message: {
        if (refused) {
            return yard.refusal;
        }
        if (yard.pickedWagon === yard.dueWagon) {
            return qsTr("Wagon %1 is due: tap again to send it off").arg(yard.pickedWagon);
        }
        if (yard.pickedWagon > 0) {
            return qsTr("Choose a marked track for wagon %1").arg(yard.pickedWagon);
        }
        return yard.moves === 0 ? qsTr("Tap a track to pick up its end wagon")
                                : qsTr("Wagon %1 leaves next").arg(yard.dueWagon);
    }

    implicitHeight: Theme.bodyText * 1.4 + 20

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        width: words.width + 2 * Theme.radius
        height: words.height + Theme.gap
        color: line.refused ? Theme.bad : Theme.paper

        Words {
            id: words
            objectName: "message"
            anchors.centerIn: parent
            width: Math.min(implicitWidth, line.width - 2 * Theme.radius - 2 * Theme.gap)
            horizontalAlignment: Text.AlignHCenter
            text: line.message
            color: line.refused ? Theme.paper : Theme.ink
            font.bold: line.refused
        }
    }
}
