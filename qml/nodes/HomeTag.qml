import QtQuick
import ShuntingYard

// A node's number on the post where it started. It shines while the node is away, and so counts as moved.
Rectangle {
    id: tag

    required property int index
    required property bool fixed
    required property bool away
    required property point post
    // From the post's middle to the rim of a node on it.
    required property real reach

    objectName: "home" + index
    x: Math.round(post.x + reach * 0.6)
    y: Math.round(post.y + reach * 0.6)
    width: Math.max(14, Math.round(reach * 0.95))
    height: width
    visible: !fixed
    radius: 3
    color: away ? Theme.due : NodesColours.nightLine
    border.color: away ? NodesColours.night : NodesColours.post

    Numeral {
        text: tag.index + 1
        color: tag.away ? Theme.plateInk : NodesColours.screenWall
        font.pixelSize: Math.round(tag.width * 0.74)
    }
}
