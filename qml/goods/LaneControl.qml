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

    function act(): void {
        yard.act(lane.name, bay, "");
    }

    objectName: "lane" + lane.name
    area: geometry.hitArea(lane.name)
    visible: lane.inUse && yard.playing
    activeFocusOnTab: true
    onActiveFocusChanged: activeFocus && PlayerInput.keysInUse ? pointAt(yard.nextBay(lane.name, -1)) : yard.lowerAim()

    Keys.enabled: visible
    Keys.onSpacePressed: event => event.isAutoRepeat || act()

    Accessible.role: isTrack ? Accessible.Grouping : Accessible.Button
    Accessible.name: lane.title
    Accessible.description: lane.description
    Accessible.onPressAction: if (enabled && !isTrack) act()

    Repeater {
        model: control.isTrack ? control.lane.capacity : 0

        Patch {
            id: place

            required property int index
            readonly property rect span: control.geometry.span(control.lane.name, index, 1)

            function describe(): void {
                words = control.yard.wordsAt(control.lane.name, index);
            }

            property string words

            objectName: "place" + control.lane.name + "-" + index
            area: Qt.rect(span.x - control.x, span.y - control.y, span.width, span.height)

            Accessible.role: Accessible.Button
            //: For a screen reader: one place in a track, counted from its buffer.
            Accessible.name: qsTr("Track %1, bay %2").arg(control.lane.name).arg(index + 1)
            Accessible.description: words
            Accessible.onPressAction: if (enabled) control.yard.act(control.lane.name, index, "")

            Component.onCompleted: describe()

            Connections {
                target: control.yard

                function onChanged(): void {
                    place.describe();
                }
            }
        }
    }

    FocusRing {
        readonly property rect span: control.isTrack ? control.geometry.span(control.lane.name, control.bay, 1) : control.area
        readonly property real lift: control.isTrack ? control.geometry.roofLift : 0

        anchors.fill: undefined
        x: span.x - control.x
        y: span.y - control.y - lift
        width: span.width
        height: span.height + lift
        wanted: control.activeFocus
    }
}
