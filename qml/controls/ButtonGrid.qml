import QtQuick
import QtQuick.Layouts
import ShuntingYard

// Buttons of one size, as many to a row as fit without wrapping their text. It is no GridLayout,
// which can be left half arranged when its columns follow its own width.
Grid {
    property int mostColumns: 4
    readonly property real cellWidth: Math.floor((width + spacing) / columns) - spacing
    readonly property real cellHeight: {
        let tallest = Theme.touch;
        for (let i = 0; i < children.length; ++i) {
            tallest = Math.max(tallest, children[i].visible ? children[i].implicitHeight : 0);
        }
        return tallest;
    }

    // Until a layout sets it, it must not follow the buttons, which follow it.
    width: 0
    Layout.fillWidth: true
    Layout.preferredWidth: 0
    columns: {
        let widest = Theme.touch;
        let count = 0;
        for (let i = 0; i < children.length; ++i) {
            if (children[i].visible && children[i].implicitWidth > 0) {
                widest = Math.max(widest, Math.ceil(children[i].implicitWidth));
                ++count;
            }
        }
        const most = Math.max(1, Math.min(mostColumns, Math.floor((width + spacing) / (widest + spacing))));
        // Four go two and two, and not three and one.
        return count > 0 ? Math.ceil(count / Math.ceil(count / most)) : 1;
    }
    spacing: Theme.gap
}
