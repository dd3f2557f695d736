pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// One lane as the keyboard and a screen reader meet it. While it has the focus, one bay is pointed at.
Patch {
    id: control

    required property GoodsModel yard
    required property GoodsLane lane
    required property RailGeometry geometry
    property int bay: 0
    // For a screen reader: what a press on each bay would do.
    property list<string> bayWords
    readonly property bool isTrack: lane.kind === GoodsLane.Track

    signal pointed

    function pointAt(next: int): void {
        bay = Math.max(0, Math.min(lane.capacity - 1, next));
        yard.aim(lane.name, bay, "");
        Voice.say(yard.wordsAt(lane.name, bay));
        pointed();
    }

    // To the next bay on which something can be done.
    function cycle(): void {
        activeFocus ? pointAt(yard.nextBay(lane.name, bay)) : forceActiveFocus(Qt.TabFocusReason);
    }

    function describeBays(): void {
        bayWords = Array.from({ length: places.count }, (_, index) => yard.wordsAt(lane.name, index));
    }

    function act(): void {
        yard.act(lane.name, bay, "");
    }

    objectName: "lane" + lane.name
    area: geometry.hitArea(lane.name)
    activeFocusOnTab: true
    onActiveFocusChanged: activeFocus && PlayerInput.keysInUse ? pointAt(yard.nextBay(lane.name, -1)) : yard.lowerAim()

    Keys.enabled: visible
    Keys.onSpacePressed: event => event.isAutoRepeat || act()

    Accessible.role: isTrack ? Accessible.Grouping : Accessible.Button
    Accessible.name: lane.title
    Accessible.description: lane.description
    Accessible.onPressAction: if (enabled && !isTrack) act()

    Connections {
        target: control.yard
        enabled: Voice.heard

        function onChanged(): void {
            control.describeBays();
        }
    }

    Repeater {
        id: places

        model: control.isTrack && Voice.heard ? control.lane.capacity : 0
        onCountChanged: control.describeBays()

        Patch {
            required property int index
            readonly property rect span: control.geometry.span(control.lane.name, index, 1)

            objectName: "place" + control.lane.name + "-" + index
            area: Qt.rect(span.x - control.x, span.y - control.y, span.width, span.height)

            Accessible.role: Accessible.Button
            //: For a screen reader: one place in a track, counted from its buffer.
            Accessible.name: qsTr("Track %1, bay %2").arg(control.lane.name).arg(index + 1)
            Accessible.description: control.bayWords[index] ?? ""
            Accessible.onPressAction: if (enabled) control.yard.act(control.lane.name, index, "")
        }
    }

    OnDemand {
        wanted: control.activeFocus && PlayerInput.keysInUse

        Ring {
            readonly property rect span: control.isTrack ? control.geometry.span(control.lane.name, control.bay, 1) : control.area
            readonly property real lift: control.isTrack ? control.geometry.roofLift : 0

            anchors.fill: undefined
            x: span.x - control.x
            y: span.y - control.y - lift
            width: span.width
            height: span.height + lift
        }
    }
}
