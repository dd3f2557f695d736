pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// One message at a time: a remark, why that did not work, a hint, the coach, or what to do next. It is
// given its height. A message that needs more scrolls, and a tap asks for all of it.
Item {
    id: line

    required property GameModel model
    required property Remark remark
    readonly property GameStatusView status: model.status
    readonly property bool bad: remark.text !== "" ? remark.bad : status.refusal !== ""
    // A message of more lines than this is run together, to make use of the width.
    required property int mostLines
    // Only then is its own width wanted.
    required property bool snug
    readonly property string text: {
        const whole = remark.text || status.refusal || (patience.overdue ? status.workingOn : status.message);
        return whole.split("\n").length > mostLines ? whole.replace(/\n/g, " · ") : whole;
    }
    readonly property real lineHeight: Math.ceil(Math.max(metrics.height, sample.implicitHeight))
    property bool tapped: false
    // It passes, so it may cover some of the board.
    readonly property bool wantsAll: tapped !== (bad || remark.text !== "")
    readonly property Scroller scroller: scroller
    readonly property real textStart: bad ? 28 + Theme.gap : 0
    readonly property real textEnd: Math.max(skip.wanted ? skip.made?.width ?? 0 : 0, patience.overdue ? 56 + Theme.gap : 0)
    // Not the text's own implicit width, which in some fonts follows the width that it is given.
    readonly property real widestLine: snug && metrics.height > 0 && metrics.font.bold === bad
        ? Math.max(...text.split("\n").map(each => metrics.advanceWidth(each))) + 1 : 0

    implicitWidth: Math.ceil(widestLine) + textStart + textEnd + Theme.gap + 13
    implicitHeight: Math.max(scroller.implicitHeight, skip.wanted ? skip.made?.height ?? 0 : 0)
    onTextChanged: {
        tapped = false;
        scroller.scrollTo(0);
    }

    QtObject {
        id: speech

        readonly property string text: line.visible ? line.status.refusal || line.status.spoken : ""

        onTextChanged: Voice.read(speech)
        Component.onCompleted: Voice.read(speech)
    }

    FontMetrics {
        id: metrics
        font: words.font
    }

    // The language's letters may come from a taller font than the one that is named.
    Lettering {
        id: sample

        visible: false
        text: qsTr("Skip")
        font.pixelSize: words.font.pixelSize
    }

    Patience {
        id: patience
        busy: line.status.workingOn !== ""
    }

    OnDemand {
        wanted: line.bad

        Glyph {
            anchors.left: parent.left
            anchors.leftMargin: 6
            anchors.verticalCenter: parent.verticalCenter
            width: 22
            height: 22
            name: "alert"
            color: Theme.bad
        }
    }

    Scroller {
        id: scroller
        anchors.left: parent.left
        anchors.leftMargin: line.textStart
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - line.textStart - line.textEnd
        height: Math.min(implicitHeight, parent.height)
        padding: 0

        Words {
            id: words
            objectName: "message"
            Layout.fillWidth: true
            Layout.leftMargin: line.bad ? 0 : Theme.gap
            Layout.rightMargin: 12
            horizontalAlignment: line.status.coaching || line.bad ? Text.AlignLeft : Text.AlignHCenter
            text: line.text
            color: line.bad ? Theme.bad : Theme.ink
            font.bold: line.bad
            font.pixelSize: Window.width < 900 ? Math.round(Theme.bodyText * 0.93) : Theme.bodyText

            TapHandler {
                onTapped: line.tapped = !line.tapped
            }
        }
    }

    // There is more to read.
    OnDemand {
        wanted: scroller.interactive && !scroller.atYEnd

        Glyph {
            anchors.right: scroller.right
            anchors.bottom: scroller.bottom
            anchors.rightMargin: -2
            width: 14
            height: 14
            rotation: 90
            name: "chevrons"
            color: Theme.accent
        }
    }

    OnDemand {
        wanted: patience.overdue

        Progress {
            objectName: "progress"
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: 56
            onPolled: value = line.model.progress()
        }
    }

    OnDemand {
        id: skip

        wanted: line.status.coaching || line.status.canGoBack

        BarButton {
            id: way

            readonly property bool goesBack: line.status.canGoBack

            objectName: goesBack ? "goBackToPar" : "skip"
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            glyph: goesBack ? "step-back" : "close"
            directed: goesBack
            //: Undoes the moves that were made since par was lost.
            text: goesBack ? qsTr("Go back")
                //: Ends the coaching of the first level.
                : qsTr("Skip")
            labelled: Theme.textSize < 1.2 && labelWidth < (goesBack ? 72 : 48)
            ink: goesBack ? Theme.accent : Theme.muted
            onClicked: goesBack ? line.model.goBackToPar() : line.model.skipCoach()
            // A player with keys or a pad can take the offer with the next press.
            onGoesBackChanged: focus = goesBack && PlayerInput.keysInUse
            Component.onCompleted: focus = goesBack && PlayerInput.keysInUse

            FocusRing { focused: way.activeFocus }
        }
    }
}
