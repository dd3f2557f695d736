pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The end of a run: the win or loss line, and each level's moves against its target.
Card {
    id: card

    required property YardModel yard
    readonly property ReportModel report: yard.report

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

        Repeater {
            model: card.report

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
            visible: card.yard.canResume
            text: qsTr("Play on")
            onClicked: card.yard.undo()
        },
        GridButton {
            objectName: "reportNewRun"
            primary: true
            text: qsTr("New run")
            onClicked: card.yard.newRun()
        }
    ]
}
