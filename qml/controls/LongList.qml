import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Rows of one height in a Scroller, of which only those in sight are made. Unlike a ListView's, they
// scroll with the rest of the sheet and stay in order for Tab. Each delegate is a LongRow.
Item {
    id: list

    required property Scroller scroller
    property int count: 0
    property alias delegate: repeater.delegate
    readonly property real rowHeight: Math.max(Theme.touch, Math.ceil(Theme.bodyText * 1.5) + Theme.margin)
    readonly property real pitch: rowHeight + Theme.gap
    readonly property real hidden: scroller.contentY - scroller.padding - y
    // The first row and the one after the last, with a spare at each end for Tab to move on to.
    readonly property point span: {
        const first = Math.max(0, Math.min(count - 1, Math.floor(hidden / pitch) - 1));
        const end = Math.ceil((hidden + Math.min(scroller.height, Window.height)) / pitch) + 1;
        return Qt.point(first, Math.min(count, Math.max(first + 1, end)));
    }
    // The first row that is made.
    property int made: 0

    function drop(index: int): void {
        const row = repeater.itemAt(index) as LongRow;
        if (row?.activeFocus) {
            forceActiveFocus();
        }
        rows.remove(index);
    }

    function update(): void {
        const first = span.x;
        const end = span.y;
        for (; rows.count > 0 && made < first; ++made) {
            drop(0);
        }
        while (rows.count > 0 && made + rows.count > end) {
            drop(rows.count - 1);
        }
        if (rows.count === 0) {
            made = first;
        }
        while (made > first) {
            rows.insert(0, { row: --made });
        }
        while (made + rows.count < end) {
            rows.append({ row: made + rows.count });
        }
    }

    Layout.fillWidth: true
    implicitHeight: Math.max(0, count * pitch - Theme.gap)
    visible: count > 0
    onSpanChanged: update()

    Repeater {
        id: repeater
        model: ListModel { id: rows }
    }
}
