pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A game's fixed levels in their groups, each with a small picture. The game's other ways to play stand above them.
Sheet {
    id: sheet

    required property GameModel game
    required property list<color> inks
    readonly property LevelSet levels: game.levelSet
    readonly property int current: levels.current()
    property alias ways: ways.data

    objectName: "levelsSheet"
    widest: 700
    onOpened: {
        const group = groups.itemAt(Math.floor((current - 1) / levels.groupSize));
        scroller.scrollTo(current > levels.groupSize ? group.y : 0);
    }

    ButtonGrid {
        id: ways

        mostColumns: 3
    }

    ButtonGrid {
        visible: sheet.game.hasLeftOver()

        GridButton {
            objectName: "openLeftOver"
            glyph: "play"
            text: qsTr("Go on with an unfinished game")
            onClicked: {
                sheet.game.openLeftOver();
                sheet.finished();
            }
        }
    }

    Repeater {
        id: groups
        model: sheet.levels.count / sheet.levels.groupSize

        ColumnLayout {
            id: group

            required property int index
            readonly property int first: index * sheet.levels.groupSize + 1

            Topic { text: sheet.levels.titleOfGroup(group.first) }

            ButtonGrid {
                mostColumns: 6

                Repeater {
                    model: sheet.levels.groupSize

                    PictureButton {
                        required property int index
                        readonly property int level: group.first + index

                        objectName: "set" + level
                        sketch: sheet.levels.sketchOf(level)
                        inks: sheet.inks
                        text: level
                        par: sheet.levels.parOf(level)
                        best: sheet.levels.bestOf(level)
                        toOpen: sheet.levels.toOpen(level)
                        stars: toOpen === 0 || level === sheet.current ? sheet.levels.starsOf(level) : -1
                        marked: level === sheet.current
                        onClicked: {
                            sheet.levels.open(level);
                            sheet.finished();
                        }

                        Accessible.name: qsTr("Level %1").arg(level)
                    }
                }
            }
        }
    }
}
