pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The review's moves in a row. Those that lengthened the way say by how much.
Item {
    id: strip

    required property MoveReview review
    readonly property int inSight: review.current > 0 || review.showsBetter ? review.current : review.firstMistake
    readonly property int rightward: list.effectiveLayoutDirection === Qt.RightToLeft ? -1 : 1
    // It must not follow the strip, which has no height while hidden: all cells would then fit at once.
    readonly property real cellSize: Math.max(Theme.touch, Theme.bodyText * 1.4 + Theme.smallText * 1.4 + 6)

    implicitHeight: cellSize
    onInSightChanged: list.positionViewAtIndex(inSight, ListView.Contain)

    ListView {
        id: list
        objectName: "moveList"
        anchors.centerIn: parent
        width: Math.min(strip.width, count * (height + spacing))
        height: strip.cellSize
        orientation: ListView.Horizontal
        spacing: 3
        clip: true
        // Cells that are made ahead can outlive their rows.
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        activeFocusOnTab: true
        keyNavigationEnabled: false
        currentIndex: -1
        model: strip.review

        Keys.onLeftPressed: strip.review.select(Math.max(0, strip.review.current - strip.rightward))
        Keys.onRightPressed: strip.review.select(Math.max(0, strip.review.current + strip.rightward))
        Keys.onSpacePressed: strip.review.select(Math.max(0, strip.inSight))

        Accessible.role: Accessible.List
        Accessible.name: qsTr("Moves")

        WheelHandler {
            onWheel: event => list.flick(event.angleDelta.y * 8, 0)
        }

        delegate: MoveCell {
            width: strip.cellSize
            height: strip.cellSize
            current: index === strip.review.current
            onClicked: strip.review.select(index)
        }
    }

    FocusRing {
        wanted: list.activeFocus
    }
}
