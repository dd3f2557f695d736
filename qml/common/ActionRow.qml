import QtQuick
import ShuntingYard

// The buttons that are always at hand. They show their names if all of them fit.
Grid {
    id: bar

    // The screen's edge that it stands at, and the length that it may take there.
    property int place: Qt.BottomEdge
    property real room: 0
    property int count: 6
    readonly property bool upright: place === Qt.RightEdge
    readonly property real widestLabel: {
        let widest = 0;
        for (let i = 0; i < children.length; ++i) {
            widest = Math.max(widest, children[i].visible ? (children[i] as BarButton).labelWidth : 0);
        }
        return widest + 4;
    }
    readonly property real share: Math.floor(room / count)
    readonly property bool labelled: !upright && widestLabel <= share
    readonly property real buttonWidth: upright ? Theme.touch + Theme.gap
        : place === Qt.BottomEdge ? share : Math.max(Theme.touch, Math.min(share, widestLabel + Theme.margin))

    columns: upright ? 1 : count
}
