pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The player's own layouts and jobs, and Inglenook's grades with their records.
Sheet {
    id: sheet

    required property GoodsGame game
    readonly property GoodsLibrary library: game.library
    readonly property GoodsEditor editor: game.editor
    readonly property Shelf shelf: editor.shelf

    objectName: "jobsSheet"
    title: qsTr("Your jobs")
    widest: 640

    // One of a shelf's things, with a button that opens it in the editor.
    component Kept: LongRow {
        id: kept

        required property Shelf shelf
        required property string kind
        // The count is read so that one that is saved meanwhile shows.
        readonly property string name: shelf.count > row ? shelf.nameAt(row) : ""

        signal opened
        signal edited

        RowLayout {
            anchors.fill: parent

            PlateButton {
                objectName: kept.kind + kept.row
                Layout.fillWidth: true
                Layout.fillHeight: true
                text: kept.name
                oneLine: true
                onClicked: kept.opened()
            }

            BarButton {
                objectName: "edit-" + kept.kind + kept.row
                glyph: "pencil"
                text: qsTr("Editor")
                ink: Theme.ink
                onClicked: {
                    kept.edited();
                    sheet.pageWanted("editor");
                }

                Accessible.description: kept.name
            }
        }
    }

    ButtonGrid {
        GridButton {
            objectName: "openNewLayout"
            glyph: "plus"
            text: qsTr("New layout")
            detail: qsTr("For a real model railway")
            onClicked: sheet.pageWanted("newLayout")
        }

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
        visible: sheet.editor.layouts.count > 0
        text: qsTr("Your layouts")
    }

    LongList {
        scroller: sheet.scroller
        count: sheet.editor.layouts.count

        delegate: Kept {
            shelf: sheet.editor.layouts
            kind: "layout"
            onOpened: {
                edited();
                sheet.pageWanted(sheet.editor.sound ? "follow" : "editor");
            }
            onEdited: sheet.editor.openLayout(name)
        }
    }

    Topic {
        visible: sheet.shelf.count > 0
        text: qsTr("Saved jobs")
    }

    LongList {
        scroller: sheet.scroller
        count: sheet.shelf.count

        delegate: Kept {
            shelf: sheet.shelf
            kind: "own"
            onOpened: sheet.finishUnless(sheet.library.playCode(shelf.codeOf(name)))
            onEdited: sheet.editor.open(shelf.codeOf(name), name)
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
