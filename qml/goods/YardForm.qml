import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The track that is in hand in the editor, and the ends of the yard.
ColumnLayout {
    id: form

    required property JobTools tools
    required property GoodsRails rails

    spacing: Theme.gap

    Topic { text: qsTr("Track %1").arg(form.tools.track) }

    Stepper {
        objectName: "places"
        title: qsTr("Places")
        value: form.tools.places
        most: 9
        onStepped: count => form.tools.places = count
    }

    Choice {
        objectName: "order"
        //: What a track must hold in the end.
        title: qsTr("Its order")
        values: ["0", "1", "2", "3"]
        //: The last is an order that counts the wagons behind the engine too.
        labels: [qsTr("No order"), qsTr("In sequence"), qsTr("In any sequence"), qsTr("With the engine")]
        current: form.tools.order
        onChosen: value => form.tools.order = Number(value)
    }

    Toggle {
        objectName: "anyTrack"
        Layout.fillWidth: true
        visible: form.rails.train !== ""
        text: qsTr("The train may be made up on any track")
        checked: form.tools.anyTrack
        onToggled: form.tools.anyTrack = checked
    }

    Choice {
        objectName: "opens"
        title: qsTr("Its kind")
        values: ["0", "1", "2"]
        //: Kinds of track. A loop opens to both ends of the yard.
        labels: [qsTr("Near siding"), qsTr("Far siding"), qsTr("Loop")]
        current: form.tools.opens
        onChosen: value => form.tools.opens = Number(value)
    }

    Stepper {
        objectName: "shed"
        visible: form.tools.opens === 0
        title: qsTr("Places under a shed")
        value: form.tools.shed
        least: 0
        most: 9
        onStepped: count => form.tools.shed = count
    }

    ButtonGrid {
        GridButton {
            objectName: "removeTrack"
            enabled: form.tools.tracks > 1
            glyph: "bin"
            text: qsTr("Remove the track")
            onClicked: form.tools.removeTrack()
        }
    }

    Topic { text: qsTr("The yard") }

    Stepper {
        objectName: "nearHeadshunt"
        title: qsTr("Headshunt")
        value: form.tools.nearHeadshunt
        most: 5
        onStepped: count => form.tools.nearHeadshunt = count
    }

    Stepper {
        objectName: "farHeadshunt"
        title: qsTr("Far headshunt")
        value: form.tools.farHeadshunt
        least: 0
        most: 5
        onStepped: count => form.tools.farHeadshunt = count
    }

    Toggle {
        objectName: "startsFar"
        Layout.fillWidth: true
        visible: form.tools.farHeadshunt > 0
        text: qsTr("The engine starts at the far end")
        checked: form.tools.startsFar
        onToggled: {
            form.tools.startsFar = checked;
            checked = Qt.binding(() => form.tools.startsFar);
        }
    }
}
