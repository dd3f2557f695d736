import QtQuick
import QtQuick.Layouts
import ShuntingYard

// One message at a time: why that did not work, a hint, the coach, or what to do next.
Item {
    id: line

    required property YardGame game
    readonly property Remark remark: Remark {}
    readonly property YardModel yard: game.yard
    readonly property bool bad: remark.text !== "" ? remark.bad : yard.refusal !== ""
    readonly property bool thinking: game.review.thinking
    readonly property string message: remark.text || yard.refusal || game.hints.message
                                      || (yard.pickedWagon > 0 ? "" : game.review.message)
                                      || game.coach.prompt || nextStep
    readonly property string nextStep: {
        if (yard.phase !== YardModel.Playing) {
            return "";
        }
        if (yard.pickedWagon === yard.dueWagon) {
            return qsTr("Tap again to send wagon %1 off").arg(yard.pickedWagon);
        }
        if (yard.pickedWagon > 0) {
            return qsTr("Choose a marked track for wagon %1").arg(yard.pickedWagon);
        }
        if (game.hints.reach === YardHints.Lost) {
            return qsTr("Par is out of reach");
        }
        return yard.moves === 0 ? qsTr("Tap a track to pick up its end wagon")
                                : qsTr("Wagon %1 leaves next").arg(yard.dueWagon);
    }
    // The ground kept clear for messages. It only grows, so that the yard does not keep shifting.
    property real reserved: 0
    property real least: 0

    function reserve(): void {
        reserved = Math.max(reserved, panel.height + 10);
    }

    function reserveAfresh(): void {
        reserved = 0;
        settling.restart();
    }

    implicitHeight: Math.max(least, reserved)
    onWidthChanged: reserveAfresh()
    onLeastChanged: reserveAfresh()

    // It holds still over a solved yard, where a new layout would cut the train's leaving short.
    Binding {
        target: line
        property: "least"
        when: line.yard.phase !== YardModel.Solved || line.game.review.open
        restoreMode: Binding.RestoreNone
        value: 18 + (line.game.coach.active ? Math.max(Theme.touch, Theme.bodyText * 2.8) + 2
                                            : Theme.bodyText * (line.game.review.open ? 2.8 : 1.4))
    }

    // The narrator tells of moves and refusals, and these are the rest.
    QtObject {
        id: advice

        readonly property string text: line.game.hints.message || line.game.review.message || line.game.coach.prompt
                                       || (line.game.hints.reach === YardHints.Lost ? qsTr("Par is out of reach") : "")

        onTextChanged: Voice.read(advice)
        Component.onCompleted: Voice.read(advice)
    }

    // Text takes a few passes to find its size, and only the last counts.
    Timer {
        id: settling
        objectName: "settling"
        interval: 30
        onTriggered: line.reserve()
    }

    Connections {
        target: line.yard

        function onChanged(): void {
            line.remark.clear();
        }
    }

    Panel {
        id: panel
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        width: row.width + 2 * row.x
        height: row.height + Theme.gap - 2
        visible: line.message !== ""
        color: line.bad ? Theme.bad : Theme.paper
        border.color: line.game.coach.active ? Theme.brass : Theme.edge
        border.width: line.game.coach.active ? 2 : 1
        onHeightChanged: settling.restart()

        RowLayout {
            id: row
            x: Theme.radius - 2
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, line.width - 2 * x - Theme.gap)
            spacing: Theme.gap

            Words {
                objectName: "message"
                Layout.fillWidth: true
                horizontalAlignment: line.game.coach.active ? Text.AlignLeft : Text.AlignHCenter
                text: line.message
                color: line.bad ? Theme.paper : Theme.ink
                font.bold: line.bad
                font.pixelSize: line.width < 480 ? Math.round(Theme.bodyText * 0.93) : Theme.bodyText
            }

            Progress {
                implicitWidth: 56
                visible: line.thinking
                onPolled: value = line.game.review.progress()
            }

            PlateButton {
                id: skip
                objectName: "skip"
                visible: line.game.coach.active && line.width >= 300 * Theme.textScale
                //: Ends the coaching of the first level.
                text: qsTr("Skip")
                onClicked: line.game.coach.skip()
            }

            BarButton {
                objectName: "skip"
                visible: line.game.coach.active && !skip.visible
                glyph: "close"
                text: skip.text
                ink: Theme.muted
                onClicked: line.game.coach.skip()
            }
        }
    }
}
