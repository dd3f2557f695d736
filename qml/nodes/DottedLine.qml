pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Span {
    id: line

    Stripes {
        anchors.fill: parent
        color: Theme.due
        thickness: 2 * line.height
        pitch: 4 * line.height
    }
}
