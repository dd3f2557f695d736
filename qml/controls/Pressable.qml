import QtQuick
import QtQuick.Templates as T
import ShuntingYard

// What every button shares. A click leaves the keyboard where it was.
T.Button {
    id: button

    property string glyph
    // The gamepad's button that does the same. It is shown once a pad is used.
    property string pad
    readonly property bool badged: pad !== "" && Gamepad.inUse
    property Item badge: null

    implicitWidth: Math.max(Theme.touch, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4
    onBadgedChanged: {
        badge?.destroy();
        badge = badged ? Qt.createComponent("PadBadge.qml").createObject(button, { button: pad }) as Item : null;
    }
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
