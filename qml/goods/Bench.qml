pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A goods yard whose wagons are lifted from bay to bay, as by hand. The keys move a cursor, and Space lifts
// and puts down.
GoodsPicture {
    id: bench

    // A tap lifts a wagon too, and the next puts it down.
    property bool tapsLift: false
    // The cursor, and the bay of the wagon that is lifted, if its lane is not empty.
    property string lane: "1"
    property int bay: 0
    property string fromLane
    property int fromBay: 0
    readonly property string lifted: fromLane !== "" ? laneOf(fromLane).letterOn(fromBay) : ""
    readonly property bool holdsWagon: hand.active && hand.lane !== ""

    signal pointed(string lane, int bay)
    signal carried(string lane, int bay, string toLane, int toBay)

    function laneOf(name: string): GoodsLane {
        return rails.lane(name) as GoodsLane;
    }

    function hasBays(each: GoodsLane): bool {
        return each !== null && each.inUse && each.kind !== GoodsLane.ClearLine;
    }

    function wordsAt(name: string, at: int): string {
        const letter = laneOf(name).letterOn(at);
        //: For a screen reader: a track, one of its places, and the wagon there, if there is one.
        return qsTr("%1, bay %2").arg(laneOf(name).title).arg(at + 1) + "\n" + letter + " " + (rails.names[letter.charCodeAt(0) - 65] ?? "");
    }

    // False if nothing is there.
    function pointAt(spot: point): bool {
        const name = geometry.trackAt(spot);
        if (!hasBays(laneOf(name))) {
            return false;
        }
        lane = name;
        bay = bayAt(name, spot);
        return true;
    }

    function liftOrPut(): void {
        const from = fromLane;
        fromLane = from === "" && laneOf(lane).letterOn(bay) !== "" ? lane : "";
        if (from !== "") {
            carried(from, fromBay, lane, bay);
        } else {
            fromBay = bay;
            pointed(lane, bay);
        }
    }

    function step(by: point): void {
        const names = Array.from(rails.lanes).filter(each => hasBays(each)).map(each => each.name);
        const along = geometry.tall ? by.y : by.x;
        const inward = geometry.inward(lane) * Math.PI / 180;
        lane = names[(Math.max(0, names.indexOf(lane)) + (along === 0 ? by.x + by.y : 0) + names.length) % names.length];
        bay = Math.max(0, Math.min(laneOf(lane).capacity - 1, bay - along * Math.round(Math.cos(inward) + Math.sin(inward))));
        reveal(geometry.place(lane, bay));
        Voice.say(wordsAt(lane, bay));
        if (fromLane === "" && !tapsLift) {
            pointed(lane, bay);
        }
    }

    room: Qt.rect(0, 0, width, height)
    pans: !holdsWagon
    activeFocusOnTab: true

    Keys.onPressed: event => {
        const by = Keyboard.stepOf(event.key);
        event.accepted = by.x !== 0 || by.y !== 0 || event.key === Qt.Key_Space || (event.key === Qt.Key_Escape && fromLane !== "");
        if (event.key === Qt.Key_Escape) {
            fromLane = "";
        } else if (event.key === Qt.Key_Space) {
            event.isAutoRepeat || liftOrPut();
        } else if (event.accepted) {
            step(by);
        }
    }

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("The yard")

    Connections {
        target: bench.rails

        function onChanged(): void {
            bench.fromLane = "";
        }
    }

    Repeater {
        model: bench.rails.lanes

        Repeater {
            id: bays

            required property GoodsLane modelData

            model: bench.hasBays(modelData) ? modelData.capacity : 0

            Patch {
                required property int index

                objectName: "spot" + bays.modelData.name + "-" + index
                area: bench.geometry.span(bays.modelData.name, index, 1)

                Accessible.role: Accessible.Button
                Accessible.name: bays.modelData.description ? bench.wordsAt(bays.modelData.name, index) : ""
                Accessible.onPressAction: {
                    bench.lane = bays.modelData.name;
                    bench.bay = index;
                    bench.liftOrPut();
                }
            }
        }
    }

    Ring {
        parent: bench
        z: 1
        radius: 0
        visible: bench.activeFocus && PlayerInput.keysInUse
    }

    // The cursor.
    Patch {
        z: 3
        area: bench.geometry.span(bench.lane, bench.bay, 1)

        Ring {
            anchors.topMargin: -bench.geometry.roofLift
            visible: (bench.activeFocus && PlayerInput.keysInUse) || (hand.active && hand.far && bench.lifted !== "" && hand.isOverBay)
        }
    }

    Gesture {
        id: hand

        property bool isOverBay: false
        property string lane
        property int bay: 0

        anchors.fill: parent
        z: 3
        onBegan: {
            isOverBay = bench.pointAt(pointer);
            lane = isOverBay && bench.laneOf(bench.lane).letterOn(bench.bay) !== "" ? bench.lane : "";
            bay = bench.bay;
        }
        onMoved: {
            if (far && lane !== "") {
                bench.fromBay = bay;
                bench.fromLane = lane;
                isOverBay = bench.pointAt(pointer);
            }
        }
        onLifted: {
            if (!isOverBay || (far && lane === "")) {
                bench.fromLane = "";
            } else if (far || bench.tapsLift) {
                bench.liftOrPut();
            } else {
                bench.pointed(bench.lane, bench.bay);
            }
        }
        onAbandoned: bench.fromLane = ""
    }

    // Held a little above the finger, which would hide it.
    GoodsWagon {
        readonly property point spot: hand.active && hand.far ? hand.pointer : bench.geometry.place(bench.lane, bench.bay)

        objectName: "lifted"
        x: spot.x
        y: spot.y - 18
        z: 4
        visible: letter !== ""
        opacity: 0.88
        letter: bench.lifted
        rails: bench.rails
        heading: bench.geometry.tall ? 90 : 180
        unit: bench.geometry.pitch
        outline: Theme.paint
    }
}
