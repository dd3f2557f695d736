import ShuntingYard

NamingSheet {
    required property MazeGame game
    readonly property string name: game.shelf.tidied(typed)

    prompt: qsTr("The board's name")
    current: game.editor.name
    taken: game.shelf.has(name)
    deletable: taken && name === current
    onDeleteWanted: game.shelf.remove(name)
    onAccepted: {
        problem = game.editor.saveAs(name);
        if (problem === "") {
            close();
        }
    }
}
