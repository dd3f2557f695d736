pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property YardGame game
    readonly property YardEditor editor: game.editor
    // The place of the wagon that waits for another to swap with, or -1.
    property int held: -1

    function play(): void {
        if (game.library.playCode(editor.code) === "") {
            finished();
        }
    }

    function choose(place: int): void {
        if (held >= 0) {
            editor.swap(held, place);
        }
        held = held < 0 ? place : -1;
    }

    objectName: "editorSheet"
    title: qsTr("Own yard")
    widest: 620
    steadyHeight: 600 * Theme.textScale
    problem: editor.problem
    onAboutToShow: if (game.mode === YardGame.Own) editor.setCode(game.code)
    onAccepted: play()

    ButtonGrid {
        visible: sheet.game.library.hasOwnYard && sheet.game.mode !== YardGame.Own

        GridButton {
            objectName: "resumeOwn"
            glyph: "engine"
            text: qsTr("Continue your last yard")
            onClicked: {
                sheet.game.library.openOwnYard();
                sheet.finished();
            }
        }
    }

    // What these add comes below them, so that they stay under the finger.
    GridLayout {
        columns: sheet.width > 480 * Theme.textScale ? 2 : 1
        columnSpacing: 2 * Theme.margin
        rowSpacing: 0

        Stepper {
            objectName: "wagons"
            Layout.preferredWidth: 1
            title: qsTr("Wagons")
            value: sheet.editor.train.length
            most: sheet.editor.maxWagons
            onStepped: count => {
                sheet.held = -1;
                sheet.editor.setWagons(count);
            }
        }

        Stepper {
            objectName: "sidings"
            Layout.preferredWidth: 1
            title: qsTr("Sidings")
            value: sheet.editor.sidings.length
            most: sheet.editor.maxSidings
            onStepped: count => sheet.editor.setSidings(count)
        }

        Repeater {
            model: sheet.editor.maxSidings

            Stepper {
                id: siding

                required property int index

                objectName: "capacity" + (index + 1)
                Layout.preferredWidth: 1
                visible: index < sheet.editor.sidings.length
                title: qsTr("Places in siding %1").arg(index + 1)
                value: sheet.editor.sidings[index] ?? 0
                most: sheet.editor.maxCapacity
                onStepped: places => sheet.editor.setCapacity(siding.index, places)
            }
        }
    }

    Words {
        Layout.fillWidth: true
        text: qsTr("The train, from the far end to the end wagon. Tap two wagons to swap them.")
        color: Theme.muted
    }

    Flow {
        id: train

        readonly property real pitch: Math.floor(width / Math.max(1, Math.floor(width / 50)))

        Layout.fillWidth: true
        LayoutMirroring.enabled: false
        LayoutMirroring.childrenInherit: true

        Repeater {
            model: sheet.editor.train.length

            Pressable {
                id: place

                required property int index
                readonly property int number: sheet.editor.train[index] ?? 0

                objectName: "editorWagon" + index
                width: train.pitch
                height: Theme.touch
                text: qsTr("Wagon %1").arg(number)
                onClicked: sheet.choose(index)

                Accessible.description: sheet.held === index ? qsTr("Picked up") : ""

                Wagon {
                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: unit * 0.18
                    number: place.number
                    heading: 180
                    unit: Math.min(place.width, 54)
                    outline: sheet.held === place.index ? Theme.due : "transparent"
                }
            }
        }
    }

    buttons: [
        GridButton {
            objectName: "shuffle"
            glyph: "shuffle"
            text: qsTr("Shuffle")
            onClicked: {
                sheet.held = -1;
                sheet.editor.shuffle();
            }
        },
        GridButton {
            objectName: "playOwn"
            primary: true
            enabled: sheet.editor.problem === ""
            text: qsTr("Play")
            onClicked: sheet.play()
        }
    ]
}
