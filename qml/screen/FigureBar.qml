import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A game's figures, in one row if they fit.
GridLayout {
    property int columnsIfCramped: 3
    readonly property real oneRowWidth: {
        let sum = -columnSpacing;
        for (let i = 0; i < children.length; ++i) {
            sum += children[i].visible && children[i].implicitWidth > 0 ? Math.ceil(children[i].implicitWidth) + columnSpacing : 0;
        }
        return sum;
    }

    width: parent?.width ?? 0
    columns: oneRowWidth <= width ? children.length : columnsIfCramped
    columnSpacing: Window.width < 400 ? 4 : Theme.gap
    rowSpacing: 0
}
