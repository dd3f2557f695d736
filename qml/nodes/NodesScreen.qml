import QtQuick
import ShuntingYard

PuzzleScreen {
    id: screen

    readonly property NodesModel game: model as NodesModel
    readonly property bool turned: !wide && deskPlace.y > room.width

    aspect: turned ? game.fieldHeight / game.fieldWidth : game.fieldWidth / game.fieldHeight

    keys: PuzzleKeys {
        sheets: pages
        replay: screen.replay
        onStepped: (step, shifted) => field.nudge(step, shifted ? 2 : 10)
        onSpacePressed: screen.game.pickNext()
        onDigitPressed: digit => screen.game.pick(digit - 1)
    }

    Binding { target: NodesColours; property: "dark"; value: Theme.dark }

    SheetStack {
        id: pages
        shell: screen.shell
        game: screen.objectName
    }

    PlankWall {
        anchors.fill: parent
        color: NodesColours.lampRoom
        seam: NodesColours.lampRoomSeam

        Toy {
            x: screen.desk.x
            width: screen.desk.width
            height: width / 2
            visible: screen.wide && height < screen.deskPlace.y - 60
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
        turned: screen.turned
    }
}
