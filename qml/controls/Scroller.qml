import QtQuick
import QtQuick.Templates as T
import QtQuick.Layouts
import ShuntingYard

// A column that scrolls when it must, also by keys, and keeps the focused item in sight.
Flickable {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    property real padding: Theme.margin
    // The content does not shrink from under what is in sight after hold(), until it is scrolled.
    property real heldEnd: 0
    readonly property Item focused: Window.activeFocusItem

    function hold(): void {
        heldEnd = contentY > 0 ? contentY + height : 0;
    }

    function scrollTo(y: real): void {
        heldEnd = 0;
        contentY = Math.max(0, Math.min(y, contentHeight - height));
    }

    // False for a key that does not scroll.
    function scrollByKey(key: int): bool {
        const step = key === Qt.Key_Up ? -Theme.touch : key === Qt.Key_Down ? Theme.touch
                   : key === Qt.Key_PageUp ? -height : key === Qt.Key_PageDown ? height : 0;
        scrollTo(contentY + step);
        return step !== 0;
    }

    // An arrow key goes to the nearest control within `root` that way, and scrolls if there is none.
    function followKey(key: int, root: Item): bool {
        const step = Keyboard.stepOf(key);
        return ((step.x !== 0 || step.y !== 0) && FocusSteps.step(root, scroller, step)) || scrollByKey(key);
    }

    function relayScrolling(): void {
        Platform.relayScrolling(scroller);
    }

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    function revealFocused(): void {
        if (holds(focused) && focused.activeFocusOnTab) {
            const top = focused.mapToItem(contentItem, 0, 0).y;
            const margin = Math.max(0, Math.min(padding, (height - focused.height) / 2));
            scrollTo(Math.min(top - margin, Math.max(contentY, top + focused.height + margin - height)));
        }
    }

    implicitHeight: column.implicitHeight + 2 * padding
    contentHeight: Math.max(implicitHeight, heldEnd)
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height + 1
    clip: true
    onMovementEnded: heldEnd = 0
    onWidthChanged: heldEnd = 0

    onFocusedChanged: revealFocused()
    // As when a keyboard comes up.
    onHeightChanged: if (focused instanceof TextInput) Qt.callLater(revealFocused)

    // Rows come and go as it scrolls.
    onContentYChanged: if (Qt.platform.os === "ios") Qt.callLater(relayScrolling) // qmllint disable
    onInteractiveChanged: if (Qt.platform.os === "ios") Qt.callLater(relayScrolling) // qmllint disable

    Accessible.role: Accessible.Pane
    Accessible.onScrollDownAction: scrollTo(contentY + 0.8 * height)
    Accessible.onScrollUpAction: scrollTo(contentY - 0.8 * height)

    T.ScrollBar.vertical: T.ScrollBar {
        implicitWidth: 11
        visible: scroller.interactive
        padding: 3
        minimumSize: 0.08

        contentItem: Rectangle {
            radius: 3
            color: Theme.muted
            opacity: 0.6
        }
    }

    ColumnLayout {
        id: column
        x: scroller.padding
        y: scroller.padding
        width: scroller.width - 2 * scroller.padding
        spacing: Theme.gap
    }
}
