pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Fingerposts at one side of the view, for the doors that are out of sight that way. A screen reader and
// Tab reach the doors themselves.
Flow {
    id: posts

    required property GameHost games
    required property bool pointsRight
    // Where the view ends on this side, in the plan's units.
    required property real edge

    signal chosen(string door)

    layoutDirection: pointsRight ? Qt.RightToLeft : Qt.LeftToRight

    Repeater {
        model: posts.games.doors

        Item {
            id: post

            required property string name
            required property string title
            required property rect sign
            readonly property real middle: sign.x + sign.width / 2

            objectName: "signpost-" + name
            width: plate.width + 6
            height: Theme.touch
            visible: posts.pointsRight ? middle > posts.edge : middle < posts.edge

            Rectangle {
                id: plate
                anchors.centerIn: parent
                width: label.width + 32
                height: 34
                radius: 6
                color: Theme.paper
                border.color: Theme.bar
                border.width: 2

                Lettering {
                    id: label
                    x: posts.pointsRight ? 8 : 24
                    width: Math.min(ruler.advanceWidth + 1, posts.width - 38)
                    height: parent.height
                    text: post.title
                    font: ruler.font
                    wrapMode: Text.NoWrap
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 8
                }

                TextMetrics {
                    id: ruler
                    text: post.title
                    font.family: Theme.serif
                    font.pixelSize: 13
                    font.bold: true
                }

                Glyph {
                    anchors.verticalCenter: parent.verticalCenter
                    x: posts.pointsRight ? parent.width - width - 5 : 5
                    width: 16
                    height: 16
                    rotation: posts.pointsRight ? 0 : 180
                    name: "next"
                    color: Theme.accent
                }
            }

            Gesture {
                anchors.fill: parent
                onLifted: if (!far) posts.chosen(post.name)
            }
        }
    }
}
