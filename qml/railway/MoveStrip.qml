pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The review's moves in a row. Those that lengthened the way say by how much.
Item {
    id: strip

    required property MoveReview review
    // The title of a lesson that fits the mistake in sight, or empty.
    property string lessonTitle
    readonly property int inSight: review.current > 0 || review.showsBetter ? review.current : review.firstMistake
    readonly property int rightward: list.effectiveLayoutDirection === Qt.RightToLeft ? -1 : 1
    // It must not follow the strip, which has no height while hidden: all cells would then fit at once.
    readonly property real cellSize: Math.max(Theme.touch, Theme.bodyText * 1.4 + Theme.smallText * 1.4 + 6)
    readonly property real lessonRoom: lesson.visible ? lesson.width + 4 : 0

    signal lessonWanted

    implicitHeight: cellSize
    onLessonRoomChanged: list.positionViewAtIndex(inSight, ListView.Contain)
    onInSightChanged: list.positionViewAtIndex(inSight, ListView.Contain)

    ListView {
        id: list
        objectName: "moveList"
        anchors.left: parent.left
        anchors.leftMargin: Math.max(0, (strip.width - count * strip.cellSize * 1.45) / 2 - Theme.touch)
        width: strip.width - anchors.leftMargin - strip.lessonRoom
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
            height: strip.cellSize
            current: index === strip.review.current
            onClicked: strip.review.select(index)
        }
    }

    BarButton {
        id: lesson
        objectName: "lesson"
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        visible: strip.lessonTitle !== ""
        glyph: "lesson"
        text: qsTr("Lesson")
        labelled: Theme.textSize < 1.2
        ink: Theme.accent
        onClicked: strip.lessonWanted()

        Accessible.description: strip.lessonTitle
    }

    FocusRing { focused: list.activeFocus }
}
