import QtQuick
import ShuntingYard

FigureBar {
    id: bar

    required property MazeGame game
    readonly property MazeModel maze: game.maze

    columnsIfCramped: 2

    Figure {
        objectName: "boardNumber"
        visible: bar.game.editing || bar.maze.number > 0
        //: Above a board's number or size. Keep it short.
        label: qsTr("Board")
        value: bar.game.editing ? "\u200E" + bar.game.editor.columns + "×" + bar.game.editor.rows : bar.maze.number
        ink: Theme.brass
    }

    Figure {
        objectName: "arrows"
        label: qsTr("Arrows")
        value: bar.game.editing ? bar.game.editor.looseCount : bar.maze.placed
        glyph: bar.maze.helped && !bar.game.editing ? "hint" : ""
        remark: glyph ? qsTr("With help") : ""
    }

    Figure {
        objectName: "fewest"
        visible: !bar.game.editing
        //: The fewest arrows that win. Keep it short.
        label: qsTr("Fewest")
        value: bar.maze.fewest < 0 ? (bar.maze.proven ? "–" : "?") : (bar.maze.proven ? "" : "\u200E≤ ") + bar.maze.fewest
        remark: bar.maze.proven || bar.maze.fewest < 0 ? "" : qsTr("Best found, not proved")
    }

    Figure {
        objectName: "steps"
        visible: !bar.game.editing
        //: How many squares the trolley has rolled. Keep it short.
        label: qsTr("Steps")
        value: bar.game.run.step
    }
}
