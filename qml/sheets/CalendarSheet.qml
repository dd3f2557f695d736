pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The daily puzzles of each game that has them, with past days to play.
Sheet {
    id: sheet

    required property GameHost games
    // Opened from the map, it begins with the first game that has dailies.
    property string game: games.modelOf(games.current)?.daily ? games.current : games.dailies.value(0, "name")
    readonly property DailyCalendar calendar: games.calendarOf(game)

    component Tally: Words {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
    }

    component Turn: BarButton {
        required property int months

        ink: Theme.accent
        glyph: "next"
        directed: true
        rotation: months < 0 ? 180 : 0
        onClicked: sheet.calendar.turn(months)
    }

    objectName: "calendarSheet"
    title: qsTr("Calendar")
    // Seven days must each take a finger on the narrowest phone.
    scroller.padding: width < 380 ? 4 : Theme.margin
    onCalendarChanged: calendar.reset()
    onAboutToShow: games.refresh()

    ButtonGrid {
        Repeater {
            model: sheet.games.dailies

            GridButton {
                required property string name
                required property string title

                objectName: "daily-" + name
                text: title
                chosen: name === sheet.game
                onClicked: sheet.game = name
            }
        }
    }

    RowLayout {
        Turn {
            objectName: "earlier"
            months: -1
            enabled: sheet.calendar.hasEarlier
            text: qsTr("Earlier month")
        }

        Tally {
            objectName: "month"
            text: sheet.calendar.month
            font.bold: true
        }

        Turn {
            objectName: "later"
            months: 1
            enabled: sheet.calendar.hasLater
            text: qsTr("Later month")
        }
    }

    Grid {
        id: weeks

        readonly property real cellWidth: Math.floor((sheet.width - 2 * sheet.scroller.padding) / columns)

        Layout.alignment: Qt.AlignHCenter
        columns: 7

        Repeater {
            model: sheet.calendar.weekdays

            Lettering {
                required property string modelData

                width: weeks.cellWidth
                horizontalAlignment: Text.AlignHCenter
                text: modelData
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
        }

        Repeater {
            model: sheet.calendar.cells

            CalendarDay {
                width: weeks.cellWidth
                onChosen: {
                    sheet.finished();
                    sheet.games.playDay(sheet.game, day);
                }
            }
        }
    }

    Tally {
        objectName: "tally"
        //: Days in a row, now and at best; and the share of solved days that were at par.
        text: qsTr("Streak %1 · Best streak %2 · At par %3%").arg(sheet.calendar.streak).arg(sheet.calendar.bestStreak).arg(sheet.calendar.percentAtPar)
        font.bold: true
    }

    Tally {
        objectName: "tomorrow"
        text: sheet.calendar.tomorrow + "\n" + qsTr("A past day earns its stars, but mends no streak.")
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }
}
