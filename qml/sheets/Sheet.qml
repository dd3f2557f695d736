import QtQuick
import QtQuick.Templates as T
import QtQuick.Layouts
import ShuntingYard

// A page laid over the game, with a title, a body that scrolls and a row of buttons that does not.
// It is made for one showing.
T.Popup {
    id: sheet

    default property alias body: scroller.content
    property alias buttons: footer.data
    property alias mostButtons: footer.mostColumns
    property string title
    // Shown above the buttons, however far the body is scrolled.
    property string problem
    property real widest: 460
    // For a body that changes while it is in use: the height to keep, so that nothing moves.
    property real steadyHeight: 0
    readonly property alias scroller: scroller
    // Stands below the body, and does not scroll.
    property alias foot: fixed.data
    // A picture that does not scroll either: above the body, of whose room it takes that share, or else beside it.
    property alias stage: stageSlot.data
    property real stageShare: 0.42
    property bool stageBeside: width > height
    // The sheet that this one was opened from. It is out of sight meanwhile.
    property T.Popup below: null
    readonly property size room: Qt.size((parent?.width ?? 0) - Platform.insetLeft - Platform.insetRight,
                                         Math.min((parent?.height ?? 0) - Platform.insetBottom, Platform.keyboardTop) - Platform.insetTop)
    // A keyboard leaves room for little but the field. Its own Return key stands in for the buttons.
    readonly property bool squeezed: Platform.keyboardTop < (parent?.height ?? 0) && room.height < 150 + 110 * Theme.textScale
    // From the first tap on it keeps that height, so that nothing moves under the finger. Only a problem
    // adds to it, upwards, which leaves the buttons where they are.
    property real heldHeight: 0
    readonly property real problemHeight: complaint.visible ? complaint.implicitHeight + 4 : 0
    readonly property real calmHeight: heldHeight || Math.min(steadyHeight || column.implicitHeight - problemHeight, room.height - 2 * Theme.gap)
    // It is laid out afresh when any of these changes.
    readonly property string setting: `${room.width} ${room.height} ${Theme.textScale} ${Theme.language}`

    signal pageWanted(string name)
    // The player has chosen something to play, so every open sheet may go.
    signal finished
    // Return, while no button has the focus.
    signal accepted
    signal pasteWanted

    // Qt 6.12 hands the focus back to the control that had it, even if that has since been hidden.
    function releaseIfHidden(focused: Item): void {
        if (focused && !focused.visible) {
            focused.focus = false;
        }
    }

    function finishUnless(trouble: string): void {
        problem = trouble;
        if (problem === "") {
            finished();
        }
    }

    parent: T.Overlay.overlay
    x: Math.round(Platform.insetLeft + (room.width - width) / 2)
    y: Math.round(Platform.insetTop + (room.height + calmHeight) / 2 - height)
    width: Math.min(widest * Theme.textScale, room.width - 2 * Theme.gap)
    height: steadyHeight > 0 ? calmHeight : Math.min(calmHeight + problemHeight, (room.height + calmHeight) / 2 - Theme.gap)
    padding: 0
    // In Qt 6.4 a modal popup keeps the wheel from the one above it.
    modal: enabled
    focus: true
    closePolicy: guard.visible ? T.Popup.NoAutoClose : T.Popup.CloseOnPressOutside
    dim: below === null
    opacity: enabled ? 1 : 0
    onSettingChanged: heldHeight = 0
    onEnabledChanged: if (enabled) guard.guardLastTap()
    onAboutToShow: {
        guard.guardLastTap();
        if (below) {
            below.enabled = false;
        }
    }
    onOpened: if (Gamepad.inUse && !scroller.holds(scroller.focused)) FocusSteps.step(column, scroller, Qt.point(0, 0))
    onAboutToHide: if (below) below.enabled = true
    onFinished: {
        close();
        below?.finished();
    }
    onClosed: {
        releaseIfHidden(parent?.Window.activeFocusItem ?? null);
        destroy();
    }

    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }

    T.Overlay.modeless: T.Overlay.modal

    background: Panel {}

    contentData: [
        ColumnLayout {
            id: column
            anchors.fill: parent
            spacing: 0
            focus: true
            // A popup does not take this from its window in every Qt version.
            LayoutMirroring.enabled: Theme.mirrored
            LayoutMirroring.childrenInherit: true

            Accessible.role: Accessible.Dialog
            Accessible.name: sheet.title

            Keys.onEscapePressed: event => event.isAutoRepeat || sheet.close()
            Keys.onBackPressed: event => event.isAutoRepeat || sheet.close()
            Keys.onReturnPressed: sheet.accepted()
            Keys.onEnterPressed: sheet.accepted()
            Keys.onPressed: event => {
                const pastes = (event.modifiers & Qt.ControlModifier) !== 0 && Keyboard.letterOf(event.key, event.text, event.nativeScanCode) === "V";
                event.accepted = pastes || scroller.followKey(event.key, column);
                if (pastes && !event.isAutoRepeat) {
                    sheet.pasteWanted();
                }
            }

            RowLayout {
                Layout.margins: 4
                visible: !sheet.squeezed
                spacing: 0

                Heading {
                    Layout.fillWidth: true
                    Layout.leftMargin: Theme.margin - 4
                    text: sheet.title
                    wrapMode: Text.NoWrap
                    fontSizeMode: Text.HorizontalFit
                }

                BarButton {
                    objectName: "close"
                    glyph: "close"
                    text: qsTr("Close")
                    pad: "B"
                    ink: Theme.muted
                    onClicked: sheet.close()
                }
            }

            Rectangle {
                Layout.fillWidth: true
                implicitHeight: 2
                visible: !sheet.squeezed
                color: Theme.brass
            }

            Item {
                id: middle

                Layout.fillWidth: true
                Layout.fillHeight: true
                implicitHeight: scroller.implicitHeight

                Item {
                    id: stageSlot
                    anchors.left: parent.left
                    width: sheet.stageBeside ? Math.round(middle.width - Math.min(middle.width / 2, 440 * Theme.textScale)) : middle.width
                    height: sheet.stageBeside ? middle.height : Math.round(Math.min(sheet.height * sheet.stageShare, middle.height * 0.62))
                    visible: children.length > 0 && !sheet.squeezed
                }

                Scroller {
                    id: scroller
                    anchors.fill: parent
                    anchors.leftMargin: stageSlot.visible && sheet.stageBeside ? stageSlot.width : 0
                    anchors.topMargin: stageSlot.visible && !sheet.stageBeside ? stageSlot.height : 0
                }
            }

            ColumnLayout {
                id: fixed
                Layout.leftMargin: Theme.margin
                Layout.rightMargin: Theme.margin
                Layout.topMargin: 4
                Layout.bottomMargin: 4
                visible: children.length > 0 && !sheet.squeezed
            }

            Complaint {
                id: complaint
                objectName: "problem"
                Layout.leftMargin: Theme.margin
                Layout.rightMargin: Theme.margin
                Layout.bottomMargin: 4
                text: sheet.problem
            }

            ButtonGrid {
                id: footer
                Layout.margins: Theme.margin - 4
                Layout.topMargin: 4
                visible: children.length > 0 && !sheet.squeezed
            }
        },
        RepeatGuard {
            id: guard
            origin: Qt.point(sheet.x, sheet.y)
        },
        Veil { over: sheet.enabled ? null : column },
        Connections {
            target: PlayerInput

            function onTapped(): void {
                sheet.heldHeight = sheet.calmHeight;
                scroller.hold();
            }
        }
    ]
}
