import QtQuick
import ShuntingYard

ActionRow {
    id: bar

    required property PuzzleModel puzzle
    required property SheetStack sheets

    TravelButton {
        enabled: bar.puzzle.canUndo
        onClicked: bar.puzzle.undo(false)
    }

    TravelButton {
        forward: true
        enabled: bar.puzzle.canRedo
        onClicked: bar.puzzle.redo(false)
    }

    HintButton {
        enabled: !bar.puzzle.over
        onClicked: bar.puzzle.askHint()
    }

    ActionButton {
        objectName: "restart"
        glyph: "restart"
        text: qsTr("Restart")
        enabled: bar.puzzle.moves > 0
        onClicked: bar.puzzle.restart()
    }

    PageButton {
        page: "rules"
        sheets: bar.sheets
    }

    PageButton {
        page: "menu"
        sheets: bar.sheets
    }
}
