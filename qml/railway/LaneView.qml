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

    property real redness: 0

    function bayAt(index: int): rect {
        const centre = geometry.place(track.name, index);
        return Qt.rect(centre.x - pitch / 2, centre.y - geometry.bayWidth / 2, pitch, geometry.bayWidth);
    }

    function flash(): void {
        fading.restart();
    }

    OnDemand {
        wanted: view.track.accepts || view.pointedAt || view.redness > 0

        Rectangle {
            objectName: "mark" + view.track.name
            x: view.bed.x - view.pitch * 0.11
            y: view.bed.y - view.pitch * 0.11
            z: -1
            width: view.bed.width + view.pitch * 0.22
            height: view.bed.height + view.pitch * 0.22
            radius: view.pitch / 5
            color: view.redness > 0 ? Qt.alpha(Theme.signalRed, view.redness) : Qt.alpha(Theme.paint, view.track.accepts && view.pointedAt ? 0.55 : 0.25)
            border.color: view.track.accepts ? Theme.invite : "transparent"
            border.width: Math.max(2, view.pitch / 22)
        }
    }

    NumberAnimation {
        id: fading

        target: view
        property: "redness"
        from: 0.6
        to: 0
        duration: Theme.ms(450)
    }

    Repeater {
        model: view.hasBays ? view.capacity : 0

        PaintedBay {
            required property int index

            area: view.bayAt(index)
            pitch: view.pitch
            rotation: view.geometry.angleAt(view.track.name, index)
            radius: view.pitch / 9
        }
    }

    Repeater {
        model: view.track.paint === LaneModel.Numbers ? view.capacity : 0

        NumberPlate {
            required property int index
            readonly property point centre: view.geometry.place(view.track.name, index)

            x: Math.round(centre.x - width / 2)
            y: Math.round(centre.y - width / 2)
            width: Math.min(view.pitch * 0.7, Math.max(18, view.pitch * 0.33))
            visible: index >= view.count
            faint: true
            number: index + 1
            due: number === view.dueWagon
        }
    }

    OnDemand {
        wanted: view.track.accepts

        PaintedBay {
            area: view.bayAt(view.count)
            pitch: view.pitch
            rotation: view.geometry.angleAt(view.track.name, view.count)
            radius: view.pitch / 9
            color: Theme.invite

            Glyph {
                anchors.centerIn: parent
                width: Math.min(parent.width, parent.height) * 0.75
                height: width
                name: "chevrons"
                color: Theme.paint
            }
        }
    }

    TrackSign {
        readonly property point centre: view.geometry.place(view.track.name, view.capacity)

        x: Math.round(centre.x - width / 2)
        y: Math.round(centre.y - width / 2)
        width: Math.min(view.pitch * 0.6, Math.max(19, view.pitch * 0.32))
        name: view.track.name
    }

    OnDemand {
        wanted: !view.hasBays

        Rectangle {
            readonly property rect strip: view.geometry.caption(view.track.name)

            x: strip.x + (strip.width - width) / 2
            y: strip.y + (strip.height - height) / 2
            width: caption.implicitWidth + height
            height: Math.max(17, view.pitch * 0.34)
            radius: height / 4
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
}
