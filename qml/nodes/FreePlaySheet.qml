pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The levels by number, a dozen to a page. Each opens once the one before it has stars.
Sheet {
    id: sheet

    required property NodesModel game
    required property bool allOpen
    // The level that is under way, or 0.
    readonly property int current: game.mode === "levels" ? game.number : 0
    readonly property int perPage: 12
    property int page: Math.floor(Math.max(0, current - 1) / perPage)

    objectName: "levelsSheet"
    title: qsTr("Free play")
    widest: 520

    ButtonGrid {
        Repeater {
            model: sheet.perPage

            StarButton {
                required property int index
                readonly property int level: sheet.page * sheet.perPage + index + 1
                readonly property bool reached: sheet.allOpen || level === 1 || level === sheet.current
                                                || sheet.game.starsOf(level - 1) + sheet.game.starsOf(level) > 0

                objectName: "level" + level
                visible: level <= sheet.game.levelCount
                text: level
                stars: reached ? sheet.game.starsOf(level) : -1
                onClicked: {
                    sheet.game.openLevel(level);
                    sheet.finished();
                }

                Accessible.name: qsTr("Level %1").arg(level)
            }
        }
    }

    Paragraph {
        visible: !sheet.allOpen
        text: qsTr("Each level opens when the one before it is solved.")
        color: Theme.muted
    }

    Stepper {
        objectName: "page"
        Layout.fillWidth: true
        visible: most > 1
        //: A page of levels.
        title: qsTr("Page")
        value: sheet.page + 1
        most: Math.ceil(sheet.game.levelCount / sheet.perPage)
        onStepped: wanted => sheet.page = Math.max(1, Math.min(most, wanted)) - 1
    }
}
