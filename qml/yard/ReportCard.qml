pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The end of a run: the win or loss line, the rank, where to go next, and each level's moves.
Card {
    id: card

    required property YardGame game
    readonly property ReportModel report: game.run.report

    component Cell: Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
    }

    component Title: Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }

    objectName: "report"
    widest: 440
    onVisibleChanged: if (visible) Voice.read(verdict)

    Heading {
        id: verdict
        objectName: "verdict"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: card.report.verdict
        color: card.report.won ? Theme.good : Theme.bad
        font.pixelSize: Theme.largeText
    }

    Rectangle {
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: card.width - 2 * Theme.margin
        implicitWidth: rank.implicitWidth + 3 * Theme.margin
        implicitHeight: rank.implicitHeight + Theme.margin
        visible: card.report.cleared > 0
        radius: Theme.radius
        color: Theme.bar
        border.color: Theme.brass
        border.width: 3

        Heading {
            id: rank
            objectName: "rank"
            anchors.centerIn: parent
            width: parent.width - Theme.margin
            horizontalAlignment: Text.AlignHCenter
            text: card.report.rank
            color: Theme.barInk
        }
    }

    Paragraph {
        objectName: "bestRun"
        visible: card.game.records.bestRun > 0
        horizontalAlignment: Text.AlignHCenter
        text: card.report.stars >= card.game.records.bestRun ? qsTr("Your best run so far: %n star(s)", "", card.report.stars)
              //: %1 is a rank.
              : qsTr("Best run: %n star(s), %1", "", card.game.records.bestRun).arg(card.report.rankFor(card.game.records.bestRun))
    }

    Paragraph {
        Layout.topMargin: -Theme.gap
        visible: text !== "" && card.report.cleared > 0
        horizontalAlignment: Text.AlignHCenter
        text: card.report.nextRank
        color: Theme.muted
    }

    ButtonGrid {
        mostColumns: 2

        GridButton {
            objectName: "practiseWeakest"
            visible: card.report.weakestLevel > 0
            text: qsTr("Practise level %1").arg(card.report.weakestLevel)
            onClicked: card.game.library.practise(card.report.weakestLevel)
        }

        CopyButton {
            objectName: "copyRun"
            visible: card.report.cleared > 0
            glyph: ""
            label: qsTr("Copy result")
            content: card.report.share
        }
    }

    Words {
        objectName: "summary"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("%n level(s) cleared", "", card.report.cleared)
    }

    ColumnLayout {
        visible: card.report.cleared > 0
        spacing: 0

        RowLayout {
            Title { text: qsTr("Level") }
            Title { text: qsTr("Moves") }
            Title { text: qsTr("Target") }
            Title { text: qsTr("Stars") }
        }

        LayoutRepeater {
            model: card.report.levels

            Rectangle {
                id: row

                required property int index
                required property int level
                required property int moves
                required property int target
                required property int stars
                required property bool helped

                Layout.fillWidth: true
                implicitHeight: cells.implicitHeight + 2
                radius: 4
                color: index % 2 === 0 ? Theme.well : "transparent"

                RowLayout {
                    id: cells
                    anchors.fill: parent

                    Cell { text: row.level }
                    Cell {
                        text: row.moves
                        color: row.moves > row.target ? Theme.bad : Theme.ink
                        font.bold: row.moves > row.target
                    }
                    Cell { text: row.target }
                    Cell {
                        Words {
                            objectName: "helped"
                            anchors.fill: parent
                            visible: row.helped
                            horizontalAlignment: Text.AlignHCenter
                            //: Marks a level that was played with hints. Keep it short.
                            text: qsTr("★ helped")
                            font.pixelSize: Theme.smallText
                            wrapMode: Text.NoWrap
                            fontSizeMode: Text.HorizontalFit
                            minimumPixelSize: 10
                        }

                        Stars {
                            anchors.centerIn: parent
                            visible: !row.helped
                            count: row.stars
                            size: Math.min(Theme.bodyText * 1.2, 22)
                        }
                    }
                }
            }
        }

        RowLayout {
            Layout.topMargin: 4

            Cell { text: qsTr("Total"); font.bold: true }
            Cell { objectName: "totalMoves"; text: card.report.moves; font.bold: true }
            Cell { text: card.report.targets; font.bold: true }
            Cell { text: card.report.stars; font.bold: true }
        }
    }

    buttons: [
        GridButton {
            objectName: "resume"
            visible: card.game.run.canResume
            text: qsTr("Play on")
            onClicked: card.game.undo(false)
        },
        GridButton {
            objectName: "reportNewRun"
            primary: true
            text: qsTr("New run")
            onClicked: card.game.proceed()
        }
    ]
}
