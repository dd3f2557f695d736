pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The player's own jobs, and Inglenook's grades with their records.
Sheet {
    id: sheet

    required property GoodsGame game
    readonly property GoodsLibrary library: game.library
    readonly property Shelf shelf: game.editor.shelf

    objectName: "jobsSheet"
    title: qsTr("Your jobs")
    widest: 640

    ButtonGrid {
        GridButton {
            objectName: "openEditor"
            glyph: "pencil"
            text: qsTr("Editor")
            onClicked: sheet.pageWanted("editor")
        }

        GridButton {
            objectName: "resumeInglenook"
            visible: sheet.library.inglenookWaits
            glyph: "wagon"
            text: qsTr("Continue Inglenook")
            onClicked: {
                sheet.library.openInglenook();
                sheet.finished();
            }
        }

        GridButton {
            objectName: "resumeOwn"
            visible: sheet.library.ownJobWaits
            glyph: "engine"
            text: qsTr("Continue your own job")
            onClicked: {
                sheet.library.openOwnJob();
                sheet.finished();
            }
        }
    }

    Topic {
        visible: sheet.shelf.count > 0
        text: qsTr("Saved jobs")
    }

    LongList {
        scroller: sheet.scroller
        count: sheet.shelf.count

        delegate: LongRow {
            id: own

            // The count is read so that a job saved meanwhile shows.
            readonly property string name: sheet.shelf.count > row ? sheet.shelf.nameAt(row) : ""

            RowLayout {
                anchors.fill: parent

                PlateButton {
                    objectName: "own" + own.row
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: own.name
                    oneLine: true
                    onClicked: sheet.finishUnless(sheet.library.playCode(sheet.shelf.codeOf(own.name)))
                }

                BarButton {
                    objectName: "editOwn" + own.row
                    glyph: "pencil"
                    text: qsTr("Editor")
                    ink: Theme.ink
                    onClicked: {
                        sheet.game.editor.open(sheet.shelf.codeOf(own.name), own.name);
                        sheet.pageWanted("editor");
                    }

                    Accessible.description: own.name
                }
            }
        }
    }

    Repeater {
        model: 2

        ColumnLayout {
            id: size

            required property int index
            readonly property int level: index + 1

            spacing: Theme.gap

            Topic { text: qsTr("Inglenook") + " " + sheet.library.titleOfLevel(size.level) }

            ButtonGrid {
                Repeater {
                    model: 3

                    StarButton {
                        required property int index
                        readonly property int grade: index + 1
                        readonly property int done: sheet.library.countOf(size.level, grade, 1)
                        //: How many jobs of a grade the player has done, and how many of those at par.
                        readonly property string record: qsTr("Done: %1").arg(done) + "\n"
                            + qsTr("At par: %1").arg(sheet.library.countOf(size.level, grade, 3))

                        objectName: "grade" + size.level + "-" + grade
                        // Text of several lines would ask for the width of them all.
                        implicitWidth: 98 * Theme.textScale
                        text: sheet.library.titleOfGrade(grade)
                        detail: sheet.library.parsOf(size.level, grade) + (done === 0 ? "" : "\n" + record)
                        stars: sheet.library.starsOf(size.level, grade)
                        onClicked: {
                            sheet.library.deal(size.level, grade);
                            sheet.finished();
                        }
                    }
                }
            }
        }
    }
}
