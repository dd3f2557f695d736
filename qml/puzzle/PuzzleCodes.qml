import ShuntingYard

CodesSheet {
    required property PuzzleModel puzzle

    function read(text: string): string {
        return puzzle.openText(text);
    }

    label: qsTr("This board's code")
    prompt: qsTr("A code to play")
    code: puzzle.code
    numeric: false
    // Far more than any code needs.
    longest: 400
}
