pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The wagon that is in hand in the editor.
ColumnLayout {
    id: form

    required property JobTools tools
    required property GoodsEditor editor
    readonly property bool isOwn: editor.layout !== ""
    readonly property Stock stock: Stock {
        letter: form.tools.wagon
        rails: form.editor.picture
    }

    signal photoWanted

    component Swatch: Pressable {
        id: swatch

        required property int index
        property bool chosen: false
        property color face: Theme.well

        width: Math.max(Theme.touch, Math.floor((form.width + 4) / Math.max(1, Math.min(12, 6 * Math.floor(form.width / 290)) || 4)) - 4)
        height: Theme.touch

        Accessible.role: Accessible.RadioButton
        Accessible.checkable: true
        Accessible.checked: chosen

        background: Rectangle {
            radius: Theme.gap
            color: swatch.face
            border.color: swatch.chosen ? Theme.ink : Theme.edge
            border.width: swatch.chosen ? 3 : 1
        }
    }

    spacing: Theme.gap

    Topic { text: qsTr("Wagon %1").arg(form.tools.wagon) }

    RowLayout {
        visible: form.isOwn
        spacing: Theme.gap

        WagonCard {
            Layout.preferredWidth: 76
            Layout.preferredHeight: 52
            clip: true
            letter: form.tools.wagon
            rails: form.editor.picture
        }

        ColumnLayout {
            spacing: 2

            Words {
                id: label
                Layout.fillWidth: true
                text: qsTr("Its name or number")
                font.pixelSize: Theme.smallText
            }

            CodeField {
                id: field

                function reset(): void {
                    // The model tidies what is being typed, which would swallow each space.
                    if (form.editor.shelf.tidied(text) !== form.stock.name) {
                        text = form.stock.name;
                    }
                }

                objectName: "wagonName"
                Layout.fillWidth: true
                maximumLength: 40
                font.family: Theme.sans
                inputMethodHints: Qt.ImhNone
                onTextEdited: form.tools.setName(text)
                Component.onCompleted: reset()

                Keys.onReturnPressed: focus = false
                Keys.onEnterPressed: focus = false

                Accessible.name: label.text

                Connections {
                    target: form.stock

                    function onNameChanged(): void {
                        field.reset();
                    }
                }
            }
        }
    }

    Flow {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        visible: form.isOwn
        spacing: 4

        Repeater {
            model: form.tools.bodies.length

            Swatch {
                id: body

                readonly property string name: form.tools.bodies[index] ?? ""

                objectName: "body-" + name
                //: For a screen reader: one of the shapes that a wagon may have.
                text: qsTr("Body %1").arg(index + 1)
                chosen: name === form.stock.cargo
                onClicked: form.tools.setBody(name)

                Toy {
                    anchors.fill: parent
                    anchors.margins: 5
                    name: body.name
                    colour: form.stock.colour
                    heading: 180
                    shadow: false
                }
            }
        }

        Repeater {
            model: Theme.liveries.length

            Swatch {
                objectName: "colour" + index
                text: qsTr("Colour %1").arg(index + 1)
                face: Theme.liveries[index]
                chosen: index === form.stock.livery
                onClicked: form.tools.setColour(index)
            }
        }
    }

    Toggle {
        objectName: "isLong"
        Layout.fillWidth: true
        text: qsTr("Long")
        detail: qsTr("A long wagon takes two bays.")
        checked: form.stock.isLong
        onToggled: {
            form.tools.setSort(checked, false);
            checked = Qt.binding(() => form.stock.isLong);
        }
    }

    Toggle {
        objectName: "isTanker"
        Layout.fillWidth: true
        text: qsTr("Tanker")
        detail: qsTr("It is never next to the engine.")
        checked: form.stock.isTanker
        onToggled: {
            form.tools.setSort(false, checked);
            checked = Qt.binding(() => form.stock.isTanker);
        }
    }

    Choice {
        objectName: "wantedOn"
        //: Which track's order names this wagon.
        title: qsTr("It is ordered for")
        values: Array.from({ length: form.tools.tracks + 2 }, (_, index) => String(index - 1))
        labels: [qsTr("No track"), qsTr("The train"), "1", "2", "3", "4", "5", "6"]
        current: form.tools.wantedOn
        onChosen: value => form.tools.wantedOn = Number(value)
    }

    Stepper {
        objectName: "wantedAt"
        visible: form.tools.wantedOn >= 0
        title: qsTr("Its place in that order")
        most: 12
        value: form.tools.wantedAt
        onStepped: place => form.tools.wantedAt = place
    }

    ButtonGrid {
        GridButton {
            objectName: "choosePhoto"
            visible: form.isOwn
            glyph: form.stock.photo === "" ? "folder" : "close"
            text: form.stock.photo === "" ? qsTr("Add a photograph") : qsTr("Remove the photograph")
            onClicked: form.stock.photo === "" ? form.photoWanted() : form.tools.setPhoto("")
        }

        GridButton {
            objectName: "addTwin"
            glyph: "copy"
            text: qsTr("Add a twin")
            detail: qsTr("Either will do for an order")
            onClicked: form.tools.addWagon(true)
        }

        GridButton {
            objectName: "removeWagon"
            glyph: "bin"
            text: qsTr("Remove the wagon")
            onClicked: form.tools.removeWagon()
        }
    }
}
