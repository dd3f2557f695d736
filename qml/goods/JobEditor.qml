pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property GoodsGame game
    readonly property GoodsEditor editor: game.editor
    readonly property bool roomy: width > 560 * Theme.textScale
    readonly property real cellWidth: roomy ? (width - 4 * Theme.margin) / 2 : width - 2 * Theme.margin
    // The buttons take a second row for the sake of their labels, unless the form needs that room.
    readonly property bool labelsFit: room.height > 520 * Theme.textScale
        || Math.max(undo.labelWidth, shuffle.labelWidth, save.labelWidth, share.labelWidth, start.labelWidth) < (width - 2 * Theme.margin) / 5 - 14

    // Side by side where there is room.
    component Pair: Grid {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        columns: sheet.roomy ? 2 : 1
        columnSpacing: 2 * Theme.margin
    }

    function play(): void {
        if (editor.playable) {
            finishUnless(game.library.playCode(editor.code));
        }
    }

    objectName: "editorSheet"
    title: editor.name || qsTr("Own job")
    widest: 760
    steadyHeight: 900 * Theme.textScale
    onAboutToShow: editor.check()
    onAccepted: play()

    Connections {
        target: sheet.editor

        function onEdited(): void {
            sheet.problem = "";
            wagons.reset();
            wanted.reset();
        }
    }

    GoodsPicture {
        objectName: "preview"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(width * 0.52, 200)
        rails: sheet.editor.picture
        room: Qt.rect(0, 0, width, height)
        maxZoom: 1

        Accessible.role: Accessible.Graphic
        Accessible.name: sheet.editor.code
    }

    Stepper {
        objectName: "count"
        title: qsTr("Tracks")
        value: sheet.editor.tracks
        most: 6
        onStepped: count => sheet.editor.tracks = count
    }

    Choice {
        objectName: "inHand"
        title: qsTr("Track")
        mostColumns: 6
        values: Array.from({ length: sheet.editor.tracks }, (_, index) => String(index + 1))
        labels: ["1", "2", "3", "4", "5", "6"]
        current: sheet.editor.track
        onChosen: value => sheet.editor.track = Number(value)
    }

    Pair {
        rowSpacing: Theme.gap

        LettersField {
            id: wagons
            width: sheet.cellWidth
            name: "typedWagons"
            title: qsTr("Its wagons, from the buffer")
            value: sheet.editor.wagons
            onEdited: text => sheet.editor.wagons = text
        }

        LettersField {
            id: wanted
            width: sheet.cellWidth
            name: "typedOrder"
            //: What a track must hold in the end.
            title: qsTr("Its order")
            value: sheet.editor.wanted
            onEdited: text => sheet.editor.wanted = text
        }
    }

    Paragraph {
        text: qsTr("A letter is a wagon. L and M are long, T and U are tankers, and X is a spare.")
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }

    Choice {
        objectName: "order"
        values: ["0", "1", "2"]
        labels: [qsTr("No order"), qsTr("In sequence"), qsTr("In any sequence")]
        current: sheet.editor.order
        onChosen: value => sheet.editor.order = Number(value)
    }

    Choice {
        objectName: "opens"
        values: ["0", "1", "2"]
        //: Kinds of track. A loop opens to both ends of the yard.
        labels: [qsTr("Near siding"), qsTr("Far siding"), qsTr("Loop")]
        current: sheet.editor.opens
        onChosen: value => sheet.editor.opens = Number(value)
    }

    component Count: Stepper {
        width: sheet.cellWidth
    }

    Pair {
        Count {
            objectName: "places"
            title: qsTr("Places")
            value: sheet.editor.places
            most: 9
            onStepped: count => sheet.editor.places = count
        }

        Count {
            objectName: "shed"
            enabled: sheet.editor.opens === 0
            opacity: enabled ? 1 : 0.4
            title: qsTr("Places under a shed")
            value: sheet.editor.shed
            least: 0
            most: 9
            onStepped: count => sheet.editor.shed = count
        }
    }

    Topic { text: qsTr("The yard") }

    Pair {
        Count {
            objectName: "nearHeadshunt"
            title: qsTr("Headshunt")
            value: sheet.editor.nearHeadshunt
            most: 5
            onStepped: count => sheet.editor.nearHeadshunt = count
        }

        Count {
            objectName: "farHeadshunt"
            title: qsTr("Far headshunt")
            value: sheet.editor.farHeadshunt
            least: 0
            most: 5
            onStepped: count => sheet.editor.farHeadshunt = count
        }
    }

    ButtonGrid {
        GridButton {
            objectName: "editCurrent"
            enabled: sheet.game.code !== ""
            glyph: "engine"
            text: qsTr("Use the current job")
            onClicked: sheet.game.editCurrent()
        }
    }

    // A long verdict scrolls by itself, so that the form keeps most of the room.
    foot: Scroller {
        Layout.fillWidth: true
        Layout.maximumHeight: Math.max(Theme.touch, sheet.room.height * 0.2)
        padding: 0

        Complaint {
            objectName: "verdict"
            Layout.rightMargin: Theme.gap
            text: sheet.editor.verdict
            good: sheet.editor.playable
            textSize: sheet.room.height > 420 * Theme.textScale ? Theme.bodyText : Theme.smallText
        }
    }

    component Tool: BarButton {
        readonly property ButtonGrid grid: parent as ButtonGrid

        width: grid?.cellWidth ?? 0
        height: grid?.cellHeight ?? 0
        labelled: sheet.labelsFit
        ink: Theme.ink
    }

    mostButtons: 5
    buttons: [
        Tool {
            id: undo
            objectName: "undoEdit"
            glyph: "undo"
            directed: true
            text: qsTr("Undo")
            enabled: sheet.editor.canUndo
            onClicked: sheet.editor.undo()
        },
        Tool {
            id: shuffle
            objectName: "shuffle"
            glyph: "shuffle"
            text: qsTr("Shuffle")
            enabled: sheet.editor.sound
            onClicked: sheet.editor.shuffle()
        },
        Tool {
            id: save
            objectName: "openSave"
            glyph: "save"
            text: qsTr("Save")
            enabled: sheet.editor.sound
            onClicked: sheet.pageWanted("save")
        },
        Tool {
            id: share
            objectName: "openShare"
            glyph: "code"
            text: qsTr("Share")
            enabled: sheet.editor.sound
            onClicked: sheet.pageWanted("share")
        },
        Tool {
            id: start
            objectName: "playOwn"
            glyph: "play"
            text: qsTr("Play")
            ink: Theme.accentInk
            enabled: sheet.editor.playable
            onClicked: sheet.play()

            background: Rectangle {
                radius: Theme.radius - 2
                color: Theme.accent
            }
        }
    ]
}
