pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// What is painted on and beside one track: its name, its places and its marks. The wagons
// themselves are drawn in a layer of their own, so that they can travel between tracks.
Item {
    id: view

    required property LaneModel track
    required property RailGeometry geometry
    required property int dueWagon
    property bool pointedAt: false
    readonly property bool hasBays: track.paint === LaneModel.Bays
    readonly property int count: track.count
    readonly property int capacity: track.capacity
    readonly property rect bed: geometry.bed(track.name)
    readonly property real pitch: geometry.pitch

    function flash(): void {
        fading.restart();
    }

    component Place: Item {
        required property int index
        readonly property point centre: view.geometry.place(view.track.name, index)

        x: centre.x - width / 2
        y: centre.y - height / 2
        width: view.pitch
        height: view.geometry.bayWidth
    }

    Rectangle {
        id: glow
        objectName: "mark" + view.track.name
        x: view.bed.x - view.pitch * 0.11
        y: view.bed.y - view.pitch * 0.11
        width: view.bed.width + view.pitch * 0.22
        height: view.bed.height + view.pitch * 0.22
        radius: view.pitch / 5
        visible: view.track.accepts || view.pointedAt
        color: Qt.alpha(Theme.paint, view.track.accepts && view.pointedAt ? 0.55 : 0.25)
        border.color: view.track.accepts ? Theme.invite : "transparent"
        border.width: Math.max(2, view.pitch / 22)
    }

    Rectangle {
        id: refusal
        anchors.fill: glow
        radius: glow.radius
        color: Theme.signalRed
        opacity: 0
        visible: opacity > 0

        NumberAnimation {
            id: fading
            target: refusal
            property: "opacity"
            from: 0.6
            to: 0
            duration: Theme.ms(450)
        }
    }

    Repeater {
        model: view.track.paint === LaneModel.Bare ? 0 : view.capacity

        Place {
            id: bay

            PaintedBay {
                pitch: view.pitch
                rotation: view.geometry.angleAt(view.track.name, bay.index)
                visible: view.hasBays
                radius: view.pitch / 9
            }

            NumberPlate {
                anchors.centerIn: parent
                width: Math.min(view.pitch * 0.7, Math.max(18, view.pitch * 0.33))
                visible: !view.hasBays && bay.index >= view.count
                faint: true
                number: bay.index + 1
                due: number === view.dueWagon
            }
        }
    }

    Place {
        index: view.count
        visible: view.track.accepts
        rotation: view.geometry.angleAt(view.track.name, index)

        Rectangle {
            anchors.fill: parent
            anchors.margins: view.pitch / 24
            radius: view.pitch / 9
            color: Theme.invite
            border.color: Theme.paint
            border.width: Math.max(1.5, view.pitch / 26)
        }

        Glyph {
            anchors.centerIn: parent
            width: Math.min(parent.width, parent.height) * 0.7
            height: width
            name: "chevrons"
            color: Theme.paint
        }
    }

    Place {
        index: view.capacity

        TrackSign {
            anchors.centerIn: parent
            width: Math.min(view.pitch * 0.6, Math.max(19, view.pitch * 0.32))
            name: view.track.name
        }
    }

    Rectangle {
        readonly property rect strip: view.geometry.caption(view.track.name)

        x: strip.x + (strip.width - width) / 2
        y: strip.y + (strip.height - height) / 2
        width: caption.implicitWidth + height
        height: Math.max(17, view.pitch * 0.34)
        radius: height / 4
        visible: !view.hasBays
        rotation: view.geometry.tall ? 90 : 0
        color: Theme.bar
        border.color: Theme.brass

        Text {
            id: caption
            anchors.centerIn: parent
            text: view.track.title
            horizontalAlignment: Text.AlignHCenter
            textFormat: Text.PlainText
            color: Theme.barInk
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: Math.max(11, view.pitch * 0.2)
        }
    }
}
