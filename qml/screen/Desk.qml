import QtQuick
import ShuntingYard

// The panel beside or below a board: a caption, the message, and the game's tools. Its foot stays put.
Panel {
    id: desk

    required property GameModel model
    required property Remark remark
    // Each fills its slot, which has its implicit height. It is out of sight while the desk does not name it.
    property Item caption: null
    property Item tools: null
    // The ground that is kept clear for it, and the most that it may cover for a while.
    required property rect place
    required property real tallest
    // With no tools, it is no wider than its message.
    property bool snug: false
    // The window has hardly any room for it.
    property bool tight: false
    readonly property MessageLine line: line
    readonly property real padding: tight ? 2 : place.width < 290 || (snug && tools === null) ? 4 : Theme.gap
    readonly property real captionHeight: caption?.implicitHeight ?? 0
    readonly property real toolsHeight: tools !== null ? tools.implicitHeight + padding : 0
    readonly property real besideMessage: captionHeight + toolsHeight + 2 * padding

    x: place.x + (place.width - width) / 2
    y: place.y + place.height - height
    width: snug && toolsHeight === 0 ? Math.min(place.width, line.implicitWidth + 2 * padding) : place.width
    height: {
        const whole = besideMessage + line.implicitHeight;
        const usual = snug ? Math.min(place.height, whole) : place.height;
        return Math.max(line.wantsAll ? Math.min(whole, tallest) : 0, usual, besideMessage + Math.max(line.lineHeight, Theme.textSize > 1.2 ? Theme.touch : 0));
    }
    opacity: snug && toolsHeight === 0 && line.text === "" ? 0 : 1
    border.color: line.bad ? Theme.bad : model.status.coaching ? Theme.brass : Theme.edge
    border.width: line.bad || model.status.coaching ? 2 : 1

    // Taps on the desk are not for what lies under it.
    MouseArea {
        anchors.fill: parent
        enabled: desk.opacity > 0
    }

    Item {
        x: desk.padding
        y: desk.padding
        width: parent.width - 2 * x
        height: desk.captionHeight
        children: desk.caption ? [desk.caption] : []
    }

    MessageLine {
        id: line
        x: desk.padding
        y: desk.padding + desk.captionHeight
        width: parent.width - 2 * x
        height: parent.height - desk.besideMessage
        model: desk.model
        remark: desk.remark
        snug: desk.snug
        mostLines: desk.snug ? (desk.place.height - desk.besideMessage) / lineHeight + 0.05 : 99
    }

    Item {
        x: desk.padding
        y: parent.height - desk.toolsHeight
        width: parent.width - 2 * x
        height: desk.toolsHeight - desk.padding
        children: desk.tools ? [desk.tools] : []
    }
}
