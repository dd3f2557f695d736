pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The job in play, with its marks and controls.
GoodsPicture {
    id: view

    required property GoodsModel yard
    required property GoodsMark advised
    readonly property bool playing: yard.playing

    function shownControls(): list<LaneControl> {
        const shown = [];
        for (let i = 0; i < controls.count; ++i) {
            if (controls.itemAt(i).visible) {
                shown.push(controls.itemAt(i));
            }
        }
        return shown;
    }

    // A lane's number gives it the focus, and then steps through what can be done there.
    function cycle(name: string): void {
        shownControls().find(control => control.lane.name === name)?.cycle();
    }

    // Along a track it goes from bay to bay, and across the yard from lane to lane.
    function stepFocus(step: point): void {
        const shown = shownControls();
        const index = shown.findIndex(control => control.activeFocus);
        const along = geometry.tall ? step.y : step.x;
        if (along !== 0 && shown[index]?.isTrack) {
            const inward = geometry.inward(shown[index].lane.name) * Math.PI / 180;
            shown[index].pointAt(shown[index].bay - along * Math.round(Math.cos(inward) + Math.sin(inward)));
        } else {
            const next = index < 0 ? Math.min(step.x + step.y, 0) : index + step.x + step.y;
            shown[(next + shown.length) % shown.length]?.forceActiveFocus(Qt.TabFocusReason);
        }
    }

    rails: yard
    aimedWagons: yard.aimed.wagons | yard.cut
    aimedInk: yard.aimed.refused ? Theme.signalRed : Theme.paint
    advisedWagons: advised.wagons
    pans: !hand.holdsWagon

    Connections {
        target: view.advised

        function onChanged(): void {
            const mark = view.advised;
            if (view.zoom > 1 && mark.lane !== "") {
                view.reveal(mark.tapLane !== "" ? view.geometry.place(mark.tapLane, mark.tapBay)
                                                : view.geometry.place(mark.lane, mark.firstBay));
            }
        }
    }

    OnDemand {
        wanted: view.advised.lane !== ""

        BayMark {
            objectName: "advised"
            mark: view.advised
            geometry: view.geometry
            tint: Theme.due
            framing: true
            // What is fetched is marked where it stands, since that is where to tap.
            opacity: mark.tapLane === "" || mark.tapLane === mark.lane ? 1 : 0
        }
    }

    OnDemand {
        wanted: view.advised.tapLane !== ""

        Patch {
            id: pointer
            objectName: "advisedBay"
            z: 2.5
            area: view.geometry.span(view.advised.tapLane, view.advised.tapBay, 1)

            Rectangle {
                anchors.fill: parent
                anchors.margins: view.geometry.pitch / 12
                visible: view.advised.tapLane === view.advised.lane && !view.scene.moving
                radius: view.geometry.pitch / 9
                color: Theme.due
                border.color: Theme.plateInk

                Glyph {
                    anchors.centerIn: parent
                    width: Math.min(parent.width, parent.height) * 0.6
                    height: width
                    name: "flag"
                    color: Theme.plateInk
                }
            }

            Rectangle {
                x: view.geometry.tall ? Math.min(parent.width - width * 0.25, view.width - pointer.x - width) : (parent.width - width) / 2
                y: view.geometry.tall ? (parent.height - height - view.geometry.roofLift) / 2 : -view.geometry.roofLift - height * 0.45
                width: Math.max(18, view.geometry.pitch * 0.32)
                height: width
                radius: width / 2
                color: Theme.due
                border.color: Theme.plateInk
                border.width: 1.5

                Glyph {
                    anchors.fill: parent
                    anchors.margins: parent.width / 6
                    name: "pointer"
                    rotation: view.geometry.tall ? 90 : 0
                    color: Theme.plateInk
                }
            }
        }
    }

    LateRepeater {
        wanted: view.yard.cut !== 0
        model: view.yard.targets

        BayMark {
            required property GoodsMark modelData

            objectName: "target" + mark.lane
            visible: mark.lane !== ""
            mark: modelData
            geometry: view.geometry
            tint: Theme.invite
        }
    }

    OnDemand {
        wanted: view.yard.aimed.lane !== ""

        BayMark {
            objectName: "aimed"
            // Over the advice, whichever is made first.
            z: framing ? 1.7 : 0.6
            mark: view.yard.aimed
            geometry: view.geometry
            tint: mark.refused ? Theme.signalRed : Theme.invite
        }
    }

    LateRepeater {
        id: controls
        model: view.scene.lanes

        LaneControl {
            z: 3
            visible: lane.inUse && view.playing
            yard: view.yard
            geometry: view.geometry
            onPointed: view.reveal(view.geometry.place(lane.name, bay))
        }
    }

    GoodsHand {
        id: hand
        anchors.fill: parent
        z: 3
        visible: view.playing
        yard: view.yard
        picture: view
    }

    // Held a little above the finger, which would hide it.
    OnDemand {
        wanted: hand.dragging

        GoodsWagon {
            objectName: "dragged"
            x: hand.dragging ? hand.pointer.x : 0
            y: hand.dragging ? hand.pointer.y - 18 : 0
            z: 4
            opacity: 0.88
            letter: hand.dragging ? hand.wagon : ""
            rails: view.yard
            heading: view.geometry.tall ? 90 : 180
            unit: view.geometry.pitch
        }
    }
}
