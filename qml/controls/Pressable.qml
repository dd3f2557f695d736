import QtQuick
import QtQuick.Templates as T
import ShuntingYard

// What every button shares. A click leaves the keyboard where it was.
T.Button {
    id: button

    property string glyph

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4
    // Or Space would still press it.
    onVisibleChanged: if (!visible) focus = false

    Keys.onReturnPressed: button.clicked()
    Keys.onEnterPressed: button.clicked()

    Accessible.role: Accessible.Button
    Accessible.name: text
    // Qt 6.4 neither passes a press on nor keeps it from a disabled item.
    Accessible.onPressAction: if (enabled) button.clicked()

    FocusRing {
        z: 1
        wanted: button.visualFocus
    }
}
