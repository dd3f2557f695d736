import QtQuick

// A Repeater for a layout whose rows come and go. Qt 6.4's layouts keep a deleted item until their
// next polish, and crash if they are resized before that.
Repeater {
    function polishLayout(): void {
        parent.ensurePolished();
    }

    onItemRemoved: Qt.callLater(polishLayout) // qmllint disable
}
