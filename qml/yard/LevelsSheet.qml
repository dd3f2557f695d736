pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// All the ways to play in the sorting yard but the daily one.
Sheet {
    id: sheet

    required property YardGame game
    // It asks only where a new run is to start.
    property bool startsRun: false

    component Yard: PictureButton {
        implicitWidth: 132 * Theme.textScale
        inks: Theme.railInks
        ground: Theme.paintedPlate
    }

    objectName: "levelsSheet"
    title: startsRun ? qsTr("New run") : qsTr("Sorting yard")
    widest: 700

    ButtonGrid {
        visible: !sheet.startsRun

        GridButton {
            objectName: "openRun"
            primary: true
            glyph: "engine"
            text: qsTr("Run")
            detail: sheet.game.run.level > 0 ? qsTr("Level %1").arg(sheet.game.run.level) : ""
            onClicked: {
                sheet.game.run.open();
                sheet.finished();
            }
        }

        GridButton {
            objectName: "newRun"
            glyph: "plus"
            text: qsTr("New run")
            onClicked: {
                if (sheet.game.records.highestLevel > 1) {
                    sheet.pageWanted("start");
                } else {
                    sheet.game.run.startFrom(1);
                    sheet.finished();
                }
            }
        }

        GridButton {
            objectName: "endRun"
            enabled: sheet.game.run.level > 0
            glyph: "flag"
            text: qsTr("End run")
            onClicked: {
                sheet.game.run.open();
                sheet.game.run.end();
                sheet.finished();
            }
        }

        GridButton {
            objectName: "openEditor"
            glyph: "pencil"
            text: qsTr("Own yard")
            onClicked: sheet.pageWanted("editor")
        }
    }

    Topic {
        visible: !sheet.startsRun
        text: qsTr("Lessons")
    }

    Paragraph {
        visible: !sheet.startsRun
        text: qsTr("Each small yard has one idea that its par needs. Hints are free here.")
        color: Theme.muted
    }

    ButtonGrid {
        mostColumns: 3

        Repeater {
            model: sheet.startsRun ? 0 : sheet.game.lessons.count

            Yard {
                required property int index

                objectName: "lesson" + (index + 1)
                text: sheet.game.lessons.titleOf(index + 1)
                sketch: sheet.game.lessons.sketchOf(index + 1)
                stars: sheet.game.lessons.starsOf(index + 1)
                par: sheet.game.lessons.parOf(index + 1)
                best: sheet.game.lessons.bestOf(index + 1)
                onClicked: {
                    sheet.game.lessons.open(index + 1);
                    sheet.finished();
                }
            }
        }
    }

    Topic {
        visible: !sheet.startsRun
        text: qsTr("Practice")
    }

    Paragraph {
        text: sheet.startsRun ? qsTr("Start at any level you have reached. More levels bring more stars, and a higher rank.")
                              : qsTr("Practise a level you have reached, on new yards. Your run waits for you.")
        color: Theme.muted
    }

    ButtonGrid {
        Repeater {
            model: sheet.game.records.levels

            Yard {
                id: tile

                required best
                required par
                required stars
                required property int level

                objectName: "level" + level
                text: qsTr("Level %1").arg(level)
                sketch: sheet.game.records.sketchOf(level)
                onClicked: {
                    sheet.startsRun ? sheet.game.run.startFrom(level) : sheet.game.library.practise(level);
                    sheet.finished();
                }

                Binding on detail {
                    when: !tile.enabled
                    value: qsTr("Reach it in a run")
                }
            }
        }
    }
}
