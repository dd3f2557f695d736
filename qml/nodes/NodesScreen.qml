pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

PuzzleScreen {
    id: screen

    readonly property NodesModel game: shell.games.nodes

    puzzle: game
    heading: qsTr("Nodes")
    title: qsTr("Shunting Yard - Nodes")
    aspect: wide ? game.fieldWidth / game.fieldHeight : game.fieldHeight / game.fieldWidth
    sheets: pages

    status: FigureBar {
        columnsIfCramped: 2

        Figure {
            objectName: "level"
            visible: screen.game.number > 0
            //: Above a level's number. Keep it short.
            label: screen.game.mode === "classic" ? qsTr("Classic") : qsTr("Level")
            value: screen.game.number
            ink: Theme.brass
        }

        Figure {
            objectName: "moves"
            label: qsTr("Moves")
            value: screen.game.moves
            glyph: screen.game.helped ? "hint" : ""
            remark: glyph ? qsTr("With help") : ""
        }

        Figure {
            objectName: "nodeCount"
            label: qsTr("Nodes")
            value: screen.game.nodeCount
        }

        Figure {
            objectName: "lit"
            //: How many lamps are lit. Keep it short.
            label: qsTr("Lit")
            value: screen.game.litCount + "/" + screen.game.lampCount
            ink: screen.game.litCount === screen.game.lampCount ? Theme.barGood : Theme.barInk
        }
    }

    keys: PuzzleKeys {
        puzzle: screen.game
        desk: screen.desk
        sheets: pages
        onStepped: (step, shifted) => field.nudge(step, shifted ? 2 : 10)
        onSpacePressed: screen.game.pick((screen.game.picked + 1) % screen.game.nodeCount)
        onDigitPressed: digit => screen.game.pick(digit - 1)
        onProceeded: screen.game.over ? screen.game.openNext() : screen.game.confirm()
    }

    result: PuzzleResult {
        visible: screen.game.over
        room: screen.room
        puzzle: screen.game
        heading: qsTr("All lamps lit")
        movesForThreeStars: screen.game.nodeCount
        nextText: screen.game.number > 0 ? qsTr("Next level") : qsTr("Levels")
    }

    NodesSheets {
        id: pages
        shell: screen.shell
    }

    PlankWall {
        anchors.fill: parent
        color: Theme.lampRoom
        seam: Theme.lampRoomSeam

        Art {
            x: screen.desk.x
            width: screen.desk.width
            height: width / 2
            visible: screen.wide && height < screen.desk.y - 60
            folder: "nodes"
            name: "lanterns"
        }
    }

    LampField {
        id: field
        x: screen.boardArea.x
        y: screen.boardArea.y
        width: screen.boardArea.width
        height: screen.boardArea.height
        game: screen.game
        turned: !screen.wide
    }
}
