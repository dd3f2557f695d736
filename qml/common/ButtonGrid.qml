import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Buttons of one width, as many to a row as fit without wrapping their text.
GridLayout {
    property int mostColumns: 4

    Layout.fillWidth: true
    Layout.fillHeight: false
    columns: {
        let widest = Theme.touch;
        for (let i = 0; i < children.length; ++i) {
            widest = Math.max(widest, children[i].visible ? children[i].implicitWidth : 0);
        }
        return Math.max(1, Math.min(mostColumns, Math.floor((width + columnSpacing) / (widest + columnSpacing))));
    }
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap
}
