import QtQuick
import ShuntingYard

// A level in a ButtonGrid: its picture, its stars, and the player's best against par or else what opens it.
StarButton {
    id: button

    property alias sketch: picture.sketch
    property alias inks: picture.inks
    // What the picture stands on, if it has no ground of its own.
    property color ground: "transparent"
    // Each is 0 if there is none.
    property int best: 0
    property int par: 0
    // For one that is shut, so many more levels must be solved first.
    property int toOpen: 0
    // It is the one in play.
    property bool marked: false

    implicitWidth: Math.max(88, 3.9 * Theme.bodyText + Theme.margin, 7.5 * Theme.smallText)
    horizontalPadding: 4
    topPadding: frame.height + Theme.gap + 2
    opacity: 1
    detail: !enabled ? (toOpen > 0 ? qsTr("Solve %n more", "", toOpen) : "")
          //: A personal best: the moves, and the par of that yard. Keep it short.
          : best > 0 ? qsTr("Best %1, par %2").arg(best).arg(par)
          : par > 0 ? qsTr("par %1").arg(par) : ""

    Rectangle {
        id: frame
        x: 6
        y: 6
        width: button.width - 12
        height: 66 * Theme.windowScale
        opacity: button.enabled ? 1 : 0.35
        radius: 6
        color: button.ground

        Miniature {
            id: picture
            anchors.fill: parent
            anchors.margins: button.ground.a > 0 ? 4 : 0
        }
    }

    Rectangle {
        anchors.fill: parent
        visible: button.marked
        radius: Theme.radius - 2
        color: "transparent"
        border.color: Theme.accent
        border.width: 3
    }
}
