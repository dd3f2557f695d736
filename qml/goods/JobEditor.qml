pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property GoodsGame game
    readonly property GoodsEditor editor: game.editor
    readonly property JobTools tools: game.tools
    readonly property bool isLayout: editor.layout !== ""

    function play(): void {
        if (editor.playable) {
            finishUnless(game.library.playCode(editor.shareCode));
        }
    }

    objectName: "editorSheet"
    title: editor.layout || editor.name || qsTr("Own job")
    widest: 4000
    steadyHeight: 4000
    onAboutToShow: editor.check()
    onAccepted: play()

    stage: EditorStage {
        anchors.fill: parent
        tools: sheet.tools
        rails: sheet.editor.picture
    }

    Connections {
        target: sheet.editor

        function onEdited(): void {
            sheet.problem = "";
        }
    }

    FileChooser {
        id: files
        sheet: sheet
        onChosen: url => sheet.tools.setPhoto(url)
    }

    ButtonGrid {
        GridButton {
            objectName: "addWagon"
            glyph: "plus"
            text: qsTr("Add a wagon")
            onClicked: sheet.tools.addWagon(false)
        }

        GridButton {
            objectName: "addTrack"
            enabled: sheet.tools.tracks < 6
            glyph: "plus"
            text: qsTr("Add a siding")
            onClicked: sheet.tools.addTrack()
        }
    }

    Paragraph {
        visible: sheet.tools.wagon === ""
        text: qsTr("Tap a wagon or a track to change it. Drag wagons to where they stand.")
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }

    // A layout gives no width to what is hidden, and the form's words would wrap without end.
    Item {
        Layout.fillWidth: true
        implicitHeight: wagon.height
        visible: sheet.tools.wagon !== ""

        WagonForm {
            id: wagon
            anchors.left: parent.left
            width: sheet.scroller.width - 2 * sheet.scroller.padding
            tools: sheet.tools
            editor: sheet.editor
            onPhotoWanted: files.browse(false)
        }
    }

    YardForm {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        tools: sheet.tools
        rails: sheet.editor.picture
    }

    ButtonGrid {
        GridButton {
            objectName: "shuffle"
            enabled: sheet.editor.sound
            glyph: "shuffle"
            text: qsTr("Shuffle")
            onClicked: sheet.editor.shuffle()
        }

        GridButton {
            objectName: "editCurrent"
            visible: !sheet.isLayout
            enabled: sheet.game.code !== ""
            glyph: "engine"
            text: qsTr("Use the current job")
            onClicked: sheet.game.editCurrent()
        }

        GridButton {
            objectName: "asLayout"
            enabled: sheet.isLayout || sheet.editor.sound
            glyph: sheet.isLayout ? "pencil" : "shelf"
            text: sheet.isLayout ? qsTr("Rename or delete the layout") : qsTr("Make it a layout")
            onClicked: sheet.isLayout ? sheet.pageWanted("rename") : sheet.problem = sheet.editor.newLayout(sheet.editor.code, sheet.editor.name || qsTr("My layout"))
        }
    }

    // A long verdict scrolls by itself, so that the form keeps most of the room.
    foot: Scroller {
        Layout.fillWidth: true
        Layout.maximumHeight: Math.max(Theme.touch, sheet.room.height * 0.15)
        padding: 0

        Complaint {
            objectName: "verdict"
            Layout.rightMargin: Theme.gap
            text: sheet.tools.refusal || sheet.editor.verdict
            good: sheet.editor.playable && sheet.tools.refusal === ""
            textSize: sheet.room.height > 660 * Theme.textScale ? Theme.bodyText : Theme.smallText
        }
    }

    mostButtons: 5
    buttons: [
        SheetTool {
            objectName: "undoEdit"
            glyph: "undo"
            directed: true
            text: qsTr("Undo")
            enabled: sheet.editor.canUndo
            onClicked: sheet.editor.undo()
        },
        SheetTool {
            objectName: "openSave"
            glyph: "save"
            text: sheet.isLayout ? qsTr("Save job") : qsTr("Save")
            enabled: sheet.editor.sound
            onClicked: sheet.pageWanted("save")
        },
        SheetTool {
            objectName: "openShare"
            glyph: "code"
            text: qsTr("Share")
            enabled: sheet.editor.sound
            onClicked: sheet.pageWanted("share")
        },
        SheetTool {
            objectName: "playOwn"
            primary: !sheet.isLayout
            glyph: "play"
            text: qsTr("Play")
            enabled: sheet.editor.playable
            onClicked: sheet.play()
        },
        SheetTool {
            objectName: "openFollow"
            primary: sheet.isLayout
            glyph: "flag"
            //: Opens the view for a tablet beside a real model railway.
            text: qsTr("Follow")
            enabled: sheet.editor.sound
            onClicked: sheet.pageWanted("follow")
        }
    ]
}
