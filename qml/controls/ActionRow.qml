import QtQuick
import ShuntingYard

// The buttons that are always at hand. They show their names if all of them fit.
Grid {
    id: bar

    // The screen's edge that it stands at, and the length that it may take there.
    property int place: Qt.BottomEdge
    property real room: 0
    property int count: 5
    readonly property bool upright: place === Qt.RightEdge
    readonly property real widestLabel: {
        let widest = 0;
        for (let i = 0; i < children.length; ++i) {
            widest = Math.max(widest, children[i].visible ? (children[i] as BarButton).labelWidth : 0);
        }
        return widest + 4;
    }
    readonly property real share: Math.floor(room / count)
    // What is left when each button has just the width of its name.
    readonly property real slack: {
        let rest = room;
        for (let i = 0; i < children.length; ++i) {
            rest -= children[i].visible ? Math.max(Theme.touch, (children[i] as BarButton).labelWidth + 4) : 0;
        }
        return rest;
    }
    readonly property bool labelled: !upright && slack >= 0
    // A long name borrows from the short ones.
    readonly property bool uneven: labelled && widestLabel > share
    readonly property real buttonWidth: upright ? Theme.touch + Theme.gap
        : place === Qt.BottomEdge ? share : Math.max(Theme.touch, Math.min(share, widestLabel + Theme.margin))

    columns: upright ? 1 : count
}
