import QtQuick
import ShuntingYard

ClearedCard {
    id: card

    required property MazeGame game
    readonly property MazeModel maze: game.maze

    signal proceeded

    heading: qsTr("Board solved")
    stars: maze.stars
    outcome: {
        if (!maze.proven) {
            return qsTr("%n arrow(s). The fewest is not proved.", "", maze.placed);
        }
        if (maze.helped) {
            return qsTr("%n arrow(s) with help: one star.", "", maze.placed);
        }
        return maze.placed === maze.fewest ? qsTr("%n arrow(s): there is no way with fewer.", "", maze.placed)
                                           : qsTr("%n arrow(s). It can be done with %1.", "", maze.placed).arg(maze.fewest);
    }

    buttons: [
        GridButton {
            objectName: "again"
            text: qsTr("Try again")
            onClicked: card.game.run.close()
        },
        GridButton {
            objectName: "next"
            primary: true
            text: card.game.testing ? qsTr("Editor")
                : card.maze.number > 0 || card.maze.grade > 0 ? qsTr("Next board") : qsTr("Boards")
            onClicked: card.proceeded()
        }
    ]
}
