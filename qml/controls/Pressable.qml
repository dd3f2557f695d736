pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ShuntingYard

// What every button shares. A click leaves the keyboard where it was.
T.Button {
    id: control

    property string glyph
    // The gamepad's button that does the same. It is shown once a pad is used.
    property string pad

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4
    // Or Space would still press it.
    onVisibleChanged: if (!visible) focus = false

    Keys.onReturnPressed: control.clicked()
    Keys.onEnterPressed: control.clicked()

    Accessible.role: Accessible.Button
    Accessible.name: text
    // Qt 6.4 neither passes a press on nor keeps it from a disabled item.
    Accessible.onPressAction: if (enabled) control.clicked()

    FocusRing { focused: control.visualFocus }

    OnDemand {
        wanted: control.pad !== "" && Gamepad.inUse

        PadBadge { button: control.pad }
    }
}
