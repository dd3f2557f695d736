import QtQuick
import QtQuick.Layouts
import ShuntingYard

// One message at a time: why that did not work, a hint, the coach, or what to do next.
Panel {
    id: desk

    required property PuzzleModel puzzle
    property Item exhibit: null
    // Large text needs all of the desk.
    readonly property real exhibitHeight: Theme.textSize > 1.2 ? 0 : exhibit?.implicitHeight ?? 0
    // The screen reader waits for the message to settle.
    property bool quiet: false
    readonly property Remark remark: Remark {}
    readonly property Scroller scroller: scroller
    readonly property string problem: remark.text !== "" ? (remark.bad ? remark.text : "") : puzzle.refusal
    readonly property string spoken: quiet || !visible || problem !== "" ? "" : words.text
    // The board must not shift under a finger when the message changes.
    readonly property real usualHeight: (exhibitHeight > 0 ? exhibitHeight + Theme.gap : 0)
                                        + 2 * scroller.padding + Math.round(4.1 * Theme.bodyText)

    border.color: puzzle.coaching ? Theme.brass : Theme.edge
    border.width: puzzle.coaching ? 2 : 1
    onSpokenChanged: if (spoken !== "") Voice.read(words)

    Connections {
        target: desk.puzzle

        function onChanged(): void {
            desk.remark.clear();
        }
    }

    Scroller {
        id: scroller
        anchors.centerIn: parent
        width: parent.width
        height: Math.min(implicitHeight, parent.height)
        padding: desk.width < 400 && desk.Window.width < 900 ? Theme.gap : Theme.margin

        // Not a layout, which Qt 6.4 leaves half arranged when its text wraps anew.
        Item {
            Layout.fillWidth: true
            implicitHeight: lines.y + lines.height

            Item {
                width: parent.width
                height: desk.exhibitHeight
                visible: height > 0
                children: desk.exhibit ? [desk.exhibit] : []
            }

            Item {
                id: lines
                anchors.left: parent.left
                y: desk.exhibitHeight > 0 ? desk.exhibitHeight + Theme.gap : 0
                width: parent.width - (skip.visible ? skip.width + 4 : 0)
                height: Math.max(4 * Theme.bodyText, desk.problem === "" ? words.height : complaint.implicitHeight)

                Complaint {
                    id: complaint
                    objectName: "problem"
                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width
                    text: desk.problem
                }

                Words {
                    id: words
                    objectName: "message"
                    anchors.centerIn: parent
                    width: parent.width - Theme.gap
                    visible: desk.problem === ""
                    text: desk.remark.text || desk.puzzle.message
                    horizontalAlignment: desk.puzzle.coaching ? Text.AlignLeft : Text.AlignHCenter
                    font.pixelSize: desk.Window.width < 900 ? Math.round(Theme.bodyText * 0.93) : Theme.bodyText
                }
            }

            BarButton {
                id: skip
                objectName: "skip"
                anchors.right: parent.right
                anchors.verticalCenter: lines.verticalCenter
                visible: desk.puzzle.coaching
                glyph: "close"
                //: Ends the coaching of the first level.
                text: qsTr("Skip")
                labelled: Theme.textSize < 1.2 && labelWidth < 48
                ink: Theme.muted
                onClicked: desk.puzzle.skipCoach()
            }
        }
    }
}
