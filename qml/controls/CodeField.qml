import QtQuick
import QtQuick.Templates as T
import ShuntingYard

// A code to read or to type. It runs left to right in every language.
T.TextField {
    id: field

    implicitHeight: Math.max(Theme.touch, contentHeight + topPadding + bottomPadding)
    verticalAlignment: TextInput.AlignVCenter
    padding: Theme.radius + 1
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    font.family: Theme.plainSans
    font.pixelSize: Theme.bodyText + 2
    // A code of letters would otherwise break after its dash.
    wrapMode: /^[A-Z]{2}-/.test(text) ? TextInput.WrapAnywhere : TextInput.Wrap
    horizontalAlignment: TextInput.AlignLeft
    selectByMouse: true
    activeFocusOnTab: !readOnly
    activeFocusOnPress: !readOnly
    inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
    LayoutMirroring.enabled: false

    // It does not blink, so a screen at rest stays still.
    cursorDelegate: Rectangle {
        width: 2
        visible: parent?.activeFocus ?? false
        color: Theme.ink
    }

    Accessible.role: Accessible.EditableText

    background: Rectangle {
        radius: Theme.radius - 2
        color: field.readOnly ? Theme.well : Theme.paper
        border.color: field.activeFocus ? Theme.focusRing : field.readOnly ? Theme.well : Theme.muted
        border.width: field.activeFocus ? 3 : 1
    }
}
