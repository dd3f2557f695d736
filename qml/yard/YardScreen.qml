pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The yard with its bars and cards, and the keys that play it.
FocusScope {
    id: screen

    required property YardModel yard
    readonly property bool oneBar: width > height

    function open(page: Component): void {
        const sheet = page.createObject(screen) as Sheet;
        sheet.rulesWanted.connect(() => screen.open(rulesSheet));
        sheet.closed.connect(() => sheet.destroy());
        sheet.open();
    }

    function proceed(): void {
        if (yard.phase === YardModel.Ended) {
            yard.newRun();
        } else {
            yard.nextLevel();
        }
    }

    function handleLetter(letter: string, held: bool): bool {
        if (letter === "U") {
            yard.undo(held);
        } else if (letter === "Y") {
            yard.redo(held);
        } else if (held) {
            return false;
        } else if (letter === "R") {
            yard.restart();
        } else if (letter === "M") {
            open(menuSheet);
        } else if (/^[AD0-9]$/.test(letter)) {
            yard.tap(letter);
        } else {
            return false;
        }
        return true;
    }

    function handleKey(event: KeyEvent): bool {
        const letter = Keyboard.letterOf(event.key, event.text, event.nativeScanCode);
        if (event.modifiers & (Qt.AltModifier | Qt.MetaModifier)) {
            return false;
        } else if (event.modifiers & Qt.ControlModifier) {
            const redo = letter === "Y" || (letter === "Z" && event.modifiers & Qt.ShiftModifier);
            return (redo || letter === "Z") && handleLetter(redo ? "Y" : "U", event.isAutoRepeat);
        } else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) {
            if (!event.isAutoRepeat) {
                proceed();
            }
        } else if (event.key === Qt.Key_Escape) {
            yard.putDown();
        } else if (event.key === Qt.Key_F1) {
            open(rulesSheet);
        } else if (event.key === Qt.Key_Left || event.key === Qt.Key_Up) {
            view.stepFocus(-1);
        } else if (event.key === Qt.Key_Right || event.key === Qt.Key_Down) {
            view.stepFocus(1);
        } else {
            return handleLetter(letter, event.isAutoRepeat);
        }
        return true;
    }

    Keys.onPressed: event => event.accepted = handleKey(event)

    YardView {
        id: view
        objectName: "yardView"
        anchors.top: header.bottom
        anchors.bottom: screen.oneBar ? parent.bottom : actions.top
        width: parent.width
        yard: screen.yard
        bottomInset: messageLine.height
    }

    MessageLine {
        id: messageLine
        anchors.bottom: view.bottom
        width: parent.width
        visible: screen.yard.phase === YardModel.Playing
        yard: screen.yard
    }

    // It stands at the far end, so that the train draws out from behind it.
    ResultCard {
        x: view.geometry.tall ? (screen.width - width) / 2
                              : Math.max(Theme.gap, screen.width * 0.34 - width / 2)
        y: view.y + (view.geometry.tall ? view.height - height - Theme.gap : (view.height - height) / 2)
        visible: screen.yard.phase === YardModel.Solved
        yard: screen.yard
        room: Qt.size(view.width, view.height)
    }

    Rectangle {
        anchors.fill: view
        visible: screen.yard.phase === YardModel.Ended
        color: Theme.shade

        ReportCard {
            anchors.centerIn: parent
            yard: screen.yard
            room: Qt.size(view.width, view.height)
        }
    }

    Item {
        id: header
        width: parent.width
        height: Math.max(status.height, screen.oneBar ? actions.height : 0) + Theme.gap + 2

        Heading {
            id: name
            anchors.left: parent.left
            anchors.leftMargin: Theme.margin + 4
            anchors.verticalCenter: parent.verticalCenter
            visible: screen.width > 1000 * Theme.textScale
            text: qsTr("Shunting Yard")
            color: Theme.barInk
        }

        StatusBar {
            id: status
            anchors.left: parent.left
            anchors.leftMargin: name.visible ? (parent.width - width) / 2 : Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            anchors.verticalCenterOffset: -1
            width: Math.min(420 * Theme.textScale,
                            parent.width - 2 * Theme.gap - (screen.oneBar ? actions.width : 0))
            yard: screen.yard
        }

        Rectangle {
            anchors.bottom: parent.bottom
            width: parent.width
            height: 2
            color: Theme.brass
        }
    }

    ActionBar {
        id: actions
        anchors.right: parent.right
        anchors.rightMargin: screen.oneBar ? 4 : 0
        y: screen.oneBar ? (header.height - 2 - height) / 2 : parent.height - height
        yard: screen.yard
        room: screen.oneBar ? screen.width * 0.46 : screen.width
        fillsRoom: !screen.oneBar
        onRulesWanted: screen.open(rulesSheet)
        onMenuWanted: screen.open(menuSheet)
    }

    Component {
        id: rulesSheet
        RulesSheet {}
    }

    Component {
        id: menuSheet
        MenuSheet { yard: screen.yard }
    }
}
