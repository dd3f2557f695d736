pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The scene fills the window. Where it is wider than that, the view follows the stationmaster, or a swipe.
Rectangle {
    id: view

    required property GameHost games
    readonly property StationModel station: games.station
    readonly property Stationmaster master: station.master
    readonly property real wholeWidth: width / station.world.width
    readonly property real wholeHeight: height / station.world.height
    // All of the platform if that leaves little to spare. A wide window loses sky, but never the signs.
    readonly property real unit: Math.max(0.001, wholeWidth < 0.75 * wholeHeight ? wholeHeight
                                                : Math.min(wholeWidth, height / (station.world.height - 120)))
    // Where the scene lies while the view follows him, and how far the player has looked away from there.
    readonly property real following: within(width / 2 - master.position.x * unit)
    property real glance: 0

    signal touched

    function within(x: real): real {
        return scene.width <= width ? (width - scene.width) / 2 : Math.max(width - scene.width, Math.min(0, x));
    }

    function titleOf(door: string): string {
        for (let i = 0; i < doors.count; ++i) {
            const doorway = doors.itemAt(i) as Doorway;
            if (doorway.name === door) {
                return doorway.title;
            }
        }
        return "";
    }

    // A thing that is as wide as its place, and stands on the foot of that.
    component Standing: Toy {
        x: (parent?.width ?? 0) / 2
        y: parent?.height ?? 0
        unit: parent?.width ?? 0
    }

    component Prop: Placed {
        id: prop

        required property string art
        required property string lively
        required property int order

        z: order
        unit: view.unit

        Standing {
            name: prop.art
        }

        Standing {
            objectName: name
            name: prop.lively
        }
    }

    component Posts: Signposts {
        y: 2
        games: view.games
        onChosen: door => {
            view.touched();
            view.station.makeFor(door);
        }
    }

    color: StationColours.daySky
    onVisibleChanged: glance = 0
    clip: true
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    FrameAnimation {
        running: view.master.walking
        onTriggered: {
            // The view comes back to him as he walks.
            view.glance *= Theme.pace > 0 ? Math.exp(-2.5 * frameTime / Theme.pace) : 0;
            Theme.pace > 0 ? view.master.advance(1000 * frameTime / Theme.pace) : view.master.arrive();
        }
    }

    Item {
        id: scene
        objectName: "board"
        x: Math.round(view.within(view.following + view.glance))
        y: view.height - height
        width: view.station.world.width * view.unit
        height: view.station.world.height * view.unit

        Surroundings {
            anchors.fill: parent
            platform: view.station.platform
            unit: view.unit
            overhang: Math.max(0, Math.ceil((view.width - scene.width) / 2))
        }

        Rectangle {
            objectName: "goal"
            x: view.master.goal.x * view.unit - width / 2
            y: view.master.goal.y * view.unit - height / 2
            width: 36 * view.unit
            height: width * 0.4
            visible: view.master.hasGoal
            radius: height / 2
            color: "transparent"
            border.color: Theme.invite
            border.width: 2
        }

        Item {
            Repeater {
                model: view.station.props

                Prop {
                    required property int index

                    objectName: "prop" + index
                }
            }

            Toy {
                objectName: "stationmaster"
                x: view.master.position.x * view.unit
                y: view.master.position.y * view.unit
                z: view.master.position.y
                scale: view.master.size
                name: "stationmaster"
                unit: 108 * view.unit
                heading: Math.round(Math.atan2(view.master.facing.y, view.master.facing.x) * 10 / Math.PI) * 18
                phase: view.master.walking ? Math.floor(view.master.stride * 12) % 12 / 12 : 0
            }
        }

        Rectangle {
            x: -scene.x
            y: -scene.y
            width: view.width
            height: view.height
            visible: Theme.dark
            color: StationColours.dusk
        }

        Item {
            Repeater {
                model: Theme.dark ? view.station.props : null

                Placed {
                    id: light

                    required property string lively
                    required property bool shines

                    unit: view.unit

                    Standing {
                        name: light.shines ? light.lively : ""
                    }
                }
            }
        }

        Clock {
            x: 650 * view.unit
            y: 162 * view.unit
            unit: view.unit
        }

        Repeater {
            id: doors
            model: view.games.doors

            Doorway {
                unit: view.unit
                station: view.station
            }
        }
    }

    Gesture {
        property point lastTap
        property real sceneWasAt
        readonly property bool looks: far && scene.width > view.width

        function spot(): point {
            return Qt.point((pointer.x - scene.x) / view.unit, (pointer.y - scene.y) / view.unit);
        }

        anchors.fill: parent
        onBegan: {
            sceneWasAt = scene.x;
            view.touched();
        }
        onMoved: if (looks) view.glance = view.within(sceneWasAt + pointer.x - pressedAt.x) - view.following
        onLifted: {
            if (looks) {
                return;
            }
            // The view may have moved on between the two taps of a pair.
            const again = Math.hypot(pointer.x - lastTap.x, pointer.y - lastTap.y) < Theme.touch / 2;
            lastTap = pointer;
            if (again && view.station.bound !== "") {
                view.station.enter(view.station.bound);
            } else {
                view.station.click(spot());
            }
        }
    }

    Posts {
        // A side with nothing out of sight leaves its half to the other.
        width: scene.x + scene.width - view.width < 130 * view.unit ? view.width : view.width / 2
        pointsRight: false
        edge: -scene.x / view.unit
    }

    Posts {
        x: view.width - width
        width: -scene.x < 140 * view.unit ? view.width : view.width / 2
        pointsRight: true
        edge: (view.width - scene.x) / view.unit
    }
}
