import QtQuick
import ShuntingYard

// The finger or the mouse on the goods yard. It reads gestures; the model says what they mean.
Gesture {
    id: hand

    required property GoodsModel yard
    required property GoodsPicture picture
    readonly property RailGeometry geometry: picture.geometry
    // Where the press was.
    property string lane
    property int bay
    // The letter of the wagon there, if there is one.
    property string wagon
    readonly property bool isOnWagon: wagon !== ""
    property bool leftLane: false
    readonly property bool holdsWagon: active && isOnWagon
    readonly property bool dragging: holdsWagon && leftLane
    // The second tap of a pair would only take the first one back.
    property string lastTap
    property real lastTapAt: 0

    // Shows or makes the moves. Off every lane, the player has changed their mind.
    function follow(acts: bool): void {
        const under = geometry.trackAt(pointer);
        leftLane = leftLane || (far && under !== lane);
        const at = isOnWagon || !far ? bay : picture.bayAt(lane, pointer);
        const to = isOnWagon && leftLane ? under : "";
        if (leftLane && (isOnWagon ? under === "" : under !== lane)) {
            yard.lowerAim();
        } else if (!acts) {
            yard.aim(lane, at, to);
        } else if (far || lastTap !== lane + at || Date.now() - lastTapAt >= Theme.guardTime) {
            lastTap = yard.act(lane, at, to) && !far ? lane + at : "";
            lastTapAt = Date.now();
        } else {
            yard.lowerAim();
        }
    }

    onBegan: {
        leftLane = false;
        lane = geometry.trackAt(pointer);
        bay = picture.bayAt(lane, pointer);
        wagon = (yard.lane(lane) as GoodsLane)?.letterOn(bay) ?? "";
        follow(false);
    }
    onMoved: follow(false)
    onLifted: {
        mouse.last = pointer;
        follow(true);
    }
    onAbandoned: yard.lowerAim()

    HoverHandler {
        id: mouse

        // Qt repeats a hover when the picture moves, and only the mouse's own motion counts.
        property point last

        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onHoveredChanged: if (!hovered && !hand.active && !PlayerInput.keysInUse) hand.yard.lowerAim()
        onPointChanged: {
            const at = mouse.point.position;
            if (hovered && !hand.active && Math.hypot(at.x - last.x, at.y - last.y) > 3) {
                last = at;
                const under = hand.geometry.trackAt(at);
                hand.yard.aim(under, hand.picture.bayAt(under, at), "");
            }
        }
    }
}
