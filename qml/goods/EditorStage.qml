pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The editor's picture, with the labels that are on no track below it. Wagons and labels are dragged.
ColumnLayout {
    id: stage

    required property JobTools tools
    required property GoodsRails rails
    // Of the label that is being dragged.
    property string carried
    property point carriedAt
    property bool holdsLabel: false

    function indexIn(tray: Tray, at: point): int {
        const spot = tray.mapFromItem(stage, at.x, at.y);
        return !tray.visible || !tray.contains(spot) ? -1 : Math.max(0, Math.floor((spot.x - tray.start) / tray.pitch));
    }

    // Off every track, the wagon is no longer ordered.
    function dropLabel(track: int, index: int, at: point): void {
        const spot = ground.mapFromItem(stage, at.x, at.y);
        let name = bench.contains(bench.mapFromItem(stage, at.x, at.y)) ? bench.geometry.trackAt(spot) : "";
        for (let each = 1; each <= tools.tracks; ++each) {
            const strip = bench.geometry.label(String(each), 0, bench.laneOf(String(each)).capacity);
            if (spot.x >= strip.left && spot.x <= strip.right && spot.y >= strip.top && spot.y <= strip.bottom) {
                name = String(each);
            }
        }
        const lane = bench.laneOf(name);
        if (lane?.kind === GoodsLane.Track) {
            const bay = bench.geometry.placeAt(name, spot);
            tools.carryOrder(track, index, Number(name), Array.from(lane.wantedBays).filter(first => first <= bay).length - 1 + (lane.wanted === "" ? bay : 0));
        } else if (lane?.kind === GoodsLane.Headshunt || indexIn(train, at) >= 0) {
            tools.carryOrder(track, index, 0, lane ? rails.train.length : indexIn(train, at));
        } else {
            tools.carryOrder(track, index, -1, 0);
        }
    }

    component Label: Rectangle {
        id: label

        required property string letter

        width: 28
        height: 28
        radius: 6
        color: stock.colour
        border.color: Theme.paint

        Stock {
            id: stock
            letter: label.letter
            rails: stage.rails
        }

        Letter {
            text: stock.letter
            color: Theme.inkOn(stock.colour)
        }
    }

    component Grip: Gesture {
        required property int track
        required property int index
        required property string letter

        onActiveChanged: stage.holdsLabel = active
        onMoved: {
            stage.carriedAt = stage.mapFromItem(null, scenePointer.x, scenePointer.y);
            stage.carried = far ? letter : "";
        }
        onLifted: {
            stage.carried = "";
            if (far) {
                stage.dropLabel(track, index, stage.carriedAt);
            }
        }
        onAbandoned: stage.carried = ""
    }

    component Tray: Item {
        id: tray

        required property int track
        required property string letters
        property alias title: caption.text
        readonly property real start: caption.width + Theme.gap
        readonly property real pitch: Math.min(36, (width - start) / Math.max(1, letters.length))

        Layout.fillWidth: true
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        implicitHeight: 36
        LayoutMirroring.enabled: false
        LayoutMirroring.childrenInherit: true

        Words {
            id: caption
            width: Math.min(Math.ceil(ruler.advanceWidth) + 1, tray.width * (tray.letters.length > 5 ? 0.35 : 0.55))
            height: tray.height
            color: Theme.muted
            font.pixelSize: Theme.smallText
            // Large text must leave room for the picture.
            wrapMode: Text.WordWrap
            fontSizeMode: Text.Fit
            minimumPixelSize: 8
        }

        TextMetrics {
            id: ruler
            text: caption.text
            font: caption.font
        }

        Repeater {
            model: tray.letters.length

            Grip {
                id: grip
                objectName: (tray.track === 0 ? "trainLabel" : "spareLabel") + index
                x: tray.start + index * tray.pitch
                width: tray.pitch
                height: tray.height
                track: tray.track
                letter: tray.letters.charAt(index)

                Label {
                    anchors.centerIn: parent
                    width: Math.min(28, tray.pitch - 1)
                    letter: grip.letter
                }
            }
        }
    }

    component Plus: BarButton {
        z: 3.5
        glyph: "plus"
        ink: Theme.plateInk

        background: Item {
            Rectangle {
                anchors.centerIn: parent
                width: 28
                height: width
                radius: width / 2
                color: Theme.plate
                border.color: Theme.plateInk
            }
        }
    }

    spacing: 0

    Bench {
        id: bench
        objectName: "preview"
        Layout.fillWidth: true
        Layout.fillHeight: true
        rails: stage.rails
        room: Qt.rect(12, 0, width - 24, height - 12)
        aimedWagons: stage.tools.chosen
        pans: !holdsWagon && !stage.holdsLabel
        onPointed: (lane, bay) => stage.tools.choose(lane, bay)
        onCarried: (lane, bay, toLane, toBay) => stage.tools.carry(lane, bay, toLane, toBay)

        // It zooms with the picture.
        Item { id: ground }

        Patch {
            z: 0.5
            area: bench.geometry.span(String(stage.tools.track), 0, stage.tools.places)

            Rectangle {
                anchors.fill: parent
                anchors.margins: -3
                radius: 6
                color: Qt.alpha(Theme.paint, 0.3)
                border.color: Theme.paint
                border.width: 2
            }
        }

        // Where the next siding would lie.
        Plus {
            readonly property point last: bench.geometry.place(String(stage.tools.tracks), bench.laneOf(String(stage.tools.tracks)).capacity)
            readonly property real apart: Math.max(36, 1.15 * bench.geometry.pitch)

            objectName: "addSiding"
            x: Math.min(bench.width - width + 6, last.x + (bench.geometry.tall ? apart : 0) - width / 2)
            y: Math.min(bench.height - height + 6, last.y + (bench.geometry.tall ? 0 : apart) - height / 2)
            visible: stage.tools.tracks < 6
            text: qsTr("Add a siding")
            onClicked: stage.tools.addTrack()
        }

        Repeater {
            model: stage.tools.tracks

            Item {
                id: siding

                required property int index
                readonly property string name: String(index + 1)
                readonly property GoodsLane lane: bench.laneOf(name)
                readonly property point end: bench.geometry.place(name, -1)

                z: 3.5

                Plus {
                    objectName: "addBay" + siding.name
                    x: Math.max(-6, Math.min(bench.width - width + 6, siding.end.x - width / 2))
                    y: Math.max(-6, Math.min(bench.height - height + 6, siding.end.y - height / 2))
                    // The buttons of neighbouring tracks would overlap in a small picture.
                    visible: siding.lane.capacity < 9 && (bench.geometry.pitch >= 40 || stage.tools.track === siding.index + 1)
                    text: qsTr("Add a bay to track %1").arg(siding.name)
                    onClicked: {
                        stage.tools.choose(siding.name, -1);
                        stage.tools.places += 1;
                    }
                }

                Repeater {
                    model: siding.lane.wanted.length

                    Grip {
                        readonly property int firstBay: siding.lane.wantedBays[index] ?? 0
                        readonly property rect area: bench.geometry.label(siding.name, firstBay, (siding.lane.wantedBays[index + 1] ?? 0) - firstBay)

                        x: area.x - 3
                        y: area.y - 3
                        width: area.width + 6
                        height: area.height + 6
                        track: siding.index + 1
                        letter: siding.lane.wanted.charAt(index)
                    }
                }
            }
        }
    }

    Tray {
        id: train
        visible: letters !== ""
        track: 0
        letters: stage.rails.train
        title: stage.rails.trainPlace
    }

    Tray {
        track: -1
        letters: stage.tools.unordered
        title: letters === "" ? qsTr("Every wagon is ordered") : qsTr("Drag a label to a track")
    }

    Label {
        parent: bench
        x: stage.carriedAt.x - width / 2
        y: stage.carriedAt.y - height - 8
        z: 5
        visible: letter !== ""
        letter: stage.carried
    }
}
