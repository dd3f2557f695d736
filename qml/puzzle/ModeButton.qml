import ShuntingYard

// Goes on with one of a puzzle's modes, from where it was left.
GridButton {
    required property PuzzleModel puzzle
    required property Sheet menu
    required property string mode

    objectName: "mode-" + mode
    chosen: puzzle.mode === mode
    onClicked: {
        puzzle.openMode(mode);
        menu.finished();
    }
}
