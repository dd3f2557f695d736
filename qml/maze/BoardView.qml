pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The board in its frame, with the trolley and the hint's mark.
Viewport {
    id: view

    required property MazeGame game
    required property int stepTime
    readonly property SquareModel squares: game.squares
    readonly property real pitch: Math.max(4, Math.floor(Math.min(104 * Theme.windowScale,
        (width - 4) / (squares.columns + 0.9), (height - 8) / (squares.rows + 0.5))))
    // The square that the keyboard is on.
    property int cursor: squares.start
    // The square that a dragged arrow is over, or -1.
    property int target: -1
    readonly property alias control: control
    readonly property int turnTime: game.run.open ? stepTime : 0

    function cornerOf(square: int): point {
        return Qt.point(square % squares.columns * pitch, Math.floor(square / squares.columns) * pitch);
    }

    function revealSquare(square: int): void {
        const corner = cornerOf(square);
        reveal(Qt.point(field.x + corner.x + pitch / 2, field.y + corner.y + pitch / 2));
    }

    // -1 unless a square is in sight there.
    function squareAt(scenePoint: point): int {
        return contains(mapFromItem(null, scenePoint)) ? control.squareAt(field.mapFromItem(null, scenePoint)) : -1;
    }

    // The first press only shows where the cursor is.
    function moveCursor(across: int, down: int): void {
        const shown = cells.itemAt(cursor).activeFocus ? 1 : 0;
        const column = Math.max(0, Math.min(squares.columns - 1, cursor % squares.columns + across * shown));
        const row = Math.max(0, Math.min(squares.rows - 1, Math.floor(cursor / squares.columns) + down * shown));
        cells.itemAt(row * squares.columns + column).forceActiveFocus(Qt.TabFocusReason);
    }

    component Frame: Rectangle {
        property int square: -1

        x: view.cornerOf(square).x
        y: view.cornerOf(square).y
        width: view.pitch
        height: width
        radius: width / 8
        color: "transparent"
        border.width: Math.max(3, width / 12)
    }

    maxZoom: pitch < 40 ? Math.min(4, 64 / pitch) : 1
    pans: !control.claimsDrag
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Connections {
        target: view.squares

        function onModelReset(): void {
            view.cursor = view.squares.start;
            view.zoomBy(0);
        }
    }

    Connections {
        target: view.game.editing ? view.game.editor : view.game.maze

        function onRefused(square: int): void {
            refusal.square = square;
            fading.restart();
        }
    }

    BoardFrame {
        anchors.fill: field
        anchors.margins: -Math.ceil(view.pitch / 5)
        radius: view.pitch / 5
        border.width: Math.max(1, view.pitch / 24)
    }

    Item {
        id: field
        x: Math.round((view.width - width) / 2)
        y: Math.round((view.height - height) / 2)
        width: view.squares.columns * view.pitch
        height: view.squares.rows * view.pitch

        BoardControl {
            id: control
            anchors.fill: parent
            game: view.game
            pitch: view.pitch
            zoomed: view.zoom > 1
        }

        LateRepeater {
            id: cells
            model: view.squares

            SquareView {
                x: view.cornerOf(index).x
                y: view.cornerOf(index).y
                width: view.pitch
                isStart: index === view.squares.start
                turnTime: view.turnTime
                activeFocusOnTab: index === view.cursor || activeFocus
                onPressed: control.press(index)
                onActiveFocusChanged: {
                    if (activeFocus) {
                        view.cursor = index;
                        view.revealSquare(index);
                    }
                }
            }
        }

        OnDemand {
            wanted: view.game.hintSquare >= 0

            Frame {
                objectName: "hinted"
                square: view.game.hintSquare
                color: Qt.alpha(Theme.due, 0.4)
                border.color: Theme.plateInk
                onSquareChanged: if (square >= 0) view.revealSquare(square)

                Piece {
                    width: parent.width
                    opacity: 0.6
                    scale: 0.85
                    kind: view.game.hintArrow
                    own: true
                }

                Art {
                    x: parent.width * 0.6
                    y: -parent.width * 0.15
                    width: parent.width * 0.55
                    height: width
                    folder: "maze"
                    name: view.game.hintArrow === 0 && !view.game.hintsIdea ? "crash" : ""
                }
            }
        }

        OnDemand {
            wanted: view.target >= 0

            Frame {
                square: view.target
                border.color: Theme.invite
            }
        }

        Frame {
            id: refusal

            visible: square >= 0
            color: Theme.signalRed
            border.width: 0
            opacity: 0

            NumberAnimation {
                id: fading
                target: refusal
                property: "opacity"
                from: 0.7
                to: 0
                duration: Theme.ms(450)
            }
        }

        Trolley {
            z: 1
            run: view.game.run
            squares: view.squares
            pitch: view.pitch
            stepTime: view.stepTime
            onSquareChanged: if (underWay) view.revealSquare(square)
        }
    }
}
