pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// For a tablet beside a real layout. It shows what the operator tells it, and never plays on by itself.
Sheet {
    id: sheet

    required property GoodsGame game
    readonly property FollowAlong follower: game.follower
    readonly property GoodsRails rails: follower.picture
    readonly property bool done: follower.done
    readonly property bool isLarge: Math.min(room.width, room.height) > 600 * Theme.textScale
    // In seconds. It runs from when the job is shown until it is done.
    property int elapsed: 0

    objectName: "followSheet"
    title: game.editor.title || qsTr("Own job")
    widest: 4000
    steadyHeight: 4000
    stageShare: isLarge ? 0.47 : 0.38
    stageBeside: width > height && !isLarge
    onAboutToShow: follower.enter()
    onAccepted: done ? follower.nextJob() : follower.countMove()

    stage: Bench {
        id: bench
        objectName: "followed"
        anchors.fill: parent
        rails: sheet.rails
        tapsLift: true
        advisedWagons: sheet.follower.advised.wagons
        onPointed: lane => sheet.follower.moveEngine(lane)
        onCarried: (lane, bay, toLane, toBay) => sheet.follower.carry(lane, bay, toLane, toBay)

        BayMark {
            objectName: "stepMark"
            mark: sheet.follower.advised
            geometry: bench.geometry
            tint: Theme.invite
        }
    }

    Wakefulness {}

    Timer {
        objectName: "clock"
        interval: 1000
        repeat: true
        running: !sheet.done
        onTriggered: ++sheet.elapsed
    }

    Connections {
        target: sheet.follower

        function onBegun(): void {
            sheet.elapsed = 0;
        }
    }

    component Order: OrderCards {
        width: Math.min(orders.width, Math.max(2, count) * (largest + 4) - 4)
        largest: (sheet.isLarge ? 124 : 80) * Theme.textScale
        rails: sheet.rails
    }

    Flow {
        id: orders
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: sheet.isLarge ? Theme.margin : Theme.gap

        Repeater {
            model: sheet.rails.lanes

            Order {
                required property GoodsLane modelData

                visible: modelData.order !== GoodsLane.None
                letters: modelData.wanted
                title: modelData.title + (letters === "" ? " · " + qsTr("It must end up empty")
                                        : modelData.order === GoodsLane.InAny ? " · " + qsTr("In any sequence") : "")
            }
        }

        Order {
            visible: letters !== ""
            letters: sheet.rails.train
            title: sheet.rails.trainPlace
            isTrain: true
        }

        ColumnLayout {
            width: sheet.isLarge ? Math.min(orders.width, 310 * Theme.textScale) : orders.width
            spacing: 2

            GradeChoice {
                objectName: "grade"
                library: sheet.game.library
                current: sheet.follower.grade
                onChosen: value => sheet.follower.chooseGrade(Number(value))
            }

            Toggle {
                objectName: "showsClock"
                Layout.fillWidth: true
                text: qsTr("Show the clock")
                checked: sheet.follower.showsClock
                onToggled: sheet.follower.showsClock = checked
            }

            ButtonGrid {
                GridButton {
                    objectName: "showSolution"
                    glyph: "route"
                    text: qsTr("Solution")
                    onClicked: sheet.follower.showSolution()
                }

                GridButton {
                    objectName: "openCards"
                    glyph: "file"
                    text: qsTr("Job cards")
                    onClicked: sheet.pageWanted("cards")
                }
            }
        }
    }

    foot: GridLayout {
        id: news
        columns: sheet.width > 640 * Theme.textScale ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: 0

        Scroller {
            Layout.fillWidth: true
            // Two lines are kept for it, so that the picture stays put from step to step.
            Layout.preferredHeight: Math.min(sheet.room.height * 0.2, Math.max(2.9 * step.font.pixelSize, implicitHeight))
            padding: 0

            Words {
                id: step
                objectName: "stepWords"
                Layout.fillWidth: true
                text: sheet.follower.words
                color: sheet.follower.guiding || sheet.done ? Theme.ink : Theme.muted
                font.pixelSize: sheet.isLarge ? Math.round(1.15 * Theme.largeText) : Theme.bodyText
                onTextChanged: Voice.say(step.text)
            }
        }

        Words {
            readonly property string clock: `${Math.floor(sheet.elapsed / 60)}:${String(sheet.elapsed % 60).padStart(2, "0")}`

            objectName: "tally"
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: news.columns === 1
            text: qsTr("Moves: %1").arg(sheet.follower.count) + (sheet.follower.par > 0 ? "  ·  " + qsTr("Par %1").arg(sheet.follower.par) : "")
                  + (sheet.follower.showsClock ? "  ·  " + clock : "")
            font.pixelSize: step.font.pixelSize + 2
            font.bold: true
        }
    }

    buttons: [
        SheetTool {
            objectName: "stepBack"
            glyph: "undo"
            directed: true
            text: qsTr("Undo")
            enabled: sheet.follower.canGoBack
            onClicked: sheet.follower.goBack()
        },
        SheetTool {
            objectName: "stuck"
            glyph: "hint"
            text: qsTr("I am stuck")
            enabled: !sheet.done
            onClicked: sheet.follower.showWayOn()
        },
        SheetTool {
            objectName: "countMove"
            primary: !sheet.done
            pad: sheet.done ? "" : "X"
            glyph: sheet.follower.guiding ? "step" : "plus"
            //: The first goes on to the solution's next move. The second counts a move that was made on real track.
            text: sheet.follower.guiding ? qsTr("Step") : qsTr("Count")
            enabled: !sheet.done
            onClicked: sheet.follower.countMove()
        },
        SheetTool {
            objectName: "nextJob"
            primary: sheet.done
            pad: sheet.done ? "X" : ""
            glyph: "next"
            directed: true
            text: qsTr("Next job")
            onClicked: {
                // The second tap of a pair would skip a job, and the wagons would no longer match.
                if (!rest.running) {
                    rest.start();
                    sheet.follower.nextJob();
                }
            }

            Timer {
                id: rest
                interval: 3 * Theme.guardTime
            }
        }
    ]
}
