import QtQuick
import ShuntingYard

Sheet {
    id: sheet

    required property Games games

    function choose(name: string): void {
        finished();
        games.current = name;
    }

    objectName: "gamesSheet"
    title: qsTr("Games")

    ButtonGrid {
        mostColumns: 1

        GridButton {
            objectName: "game-yard"
            glyph: "engine"
            text: qsTr("Shunting Yard")
            detail: qsTr("Put a jumbled train into number order")
            chosen: sheet.games.current === "yard"
            onClicked: sheet.choose("yard")
        }

        GridButton {
            objectName: "game-arrow-maze"
            glyph: "route"
            text: qsTr("Arrow Maze")
            detail: qsTr("Guide a trolley with arrows that turn")
            chosen: sheet.games.current === "arrow-maze"
            onClicked: sheet.choose("arrow-maze")
        }
    }
}
