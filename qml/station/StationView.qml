pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The scene fills the window. Where it is wider than that, the view follows the stationmaster.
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

    signal touched

    function titleOf(door: string): string {
        for (let i = 0; i < doors.count; ++i) {
            const doorway = doors.itemAt(i) as Doorway;
            if (doorway.name === door) {
                return doorway.title;
            }
        }
        return "";
    }

    component Flat: Art {
        anchors.fill: parent
        oversampling: 1
    }

    color: Theme.daySky
    clip: true
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    FrameAnimation {
        running: view.master.walking
        onTriggered: Theme.pace > 0 ? view.master.advance(1000 * frameTime / Theme.pace) : view.master.arrive()
    }

    // A shortcut's board turns over at midnight.
    Timer {
        function wind(): void {
            interval = new Date().setHours(24, 0, 1, 0) - Date.now();
        }

        repeat: true
        running: view.visible
        onRunningChanged: wind()
        onTriggered: {
            view.games.refresh();
            wind();
        }
    }

    Item {
        id: scene
        objectName: "board"
        x: Math.round(width <= view.width ? (view.width - width) / 2
                      : Math.max(view.width - width, Math.min(0, view.width / 2 - view.master.position.x * view.unit)))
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

                Placed {
                    id: prop

                    required property int index
                    required property string art
                    required property string lively
                    required property int order

                    objectName: "prop" + index
                    z: order
                    unit: view.unit

                    Flat {
                        name: prop.art
                    }

                    Flat {
                        objectName: name
                        name: prop.lively
                    }
                }
            }

            Figurine {
                objectName: "stationmaster"
                x: view.master.position.x * view.unit
                y: view.master.position.y * view.unit
                z: view.master.position.y
                scale: view.master.size * view.unit
                facing: view.master.facing
                stride: view.master.stride
                walking: view.master.walking
            }
        }

        Rectangle {
            x: -scene.x
            y: -scene.y
            width: view.width
            height: view.height
            visible: Theme.dark
            color: Theme.dusk
        }

        Item {
            Repeater {
                model: Theme.dark ? view.station.props : null

                Placed {
                    id: light

                    required property string lively
                    required property bool shines

                    unit: view.unit

                    Flat {
                        name: light.shines ? light.lively : ""
                    }
                }
            }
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

        function spot(): point {
            return Qt.point((pointer.x - scene.x) / view.unit, (pointer.y - scene.y) / view.unit);
        }

        anchors.fill: parent
        onBegan: view.touched()
        onLifted: {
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
}
