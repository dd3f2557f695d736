pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Span {
    id: line

    Repeater {
        model: line.visible && line.height >= 1 ? Math.floor(line.width / (4 * line.height)) : 0

        Rectangle {
            required property int index

            x: line.width - (index + 1) * 4 * line.height
            width: line.height
            height: width
            radius: width / 2
            color: Theme.due
        }
    }
}
