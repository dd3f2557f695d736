pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The field with its lamps, beam and nodes.
BoardFrame {
    id: frame

    required property NodesModel game
    required property bool turned
    readonly property FieldScale map: FieldScale {
        game: frame.game
        turned: frame.turned
        room: Qt.size(frame.width - 2 * frame.thickness, frame.height - 2 * frame.thickness)
    }
    readonly property real unit: map.unit
    //: For a screen reader: a place on the field, from its top left corner.
    readonly property string placeWords: qsTr("%1 across, %2 down")

    function describe(place: point): string {
        return placeWords.arg(map.upright(place).x).arg(map.upright(place).y);
    }

    // Moves the node in hand that far, the way that `step` points on the screen.
    function nudge(step: point, units: int): void {
        if (game.picked < 0) {
            game.hintNode >= 0 ? game.pick(game.hintNode) : game.pickNext();
        }
        const from = map.pixelOf(game.placeOf(game.picked));
        const wanted = map.placeAt(from.x + step.x * units * unit, from.y + step.y * units * unit);
        game.carry(game.picked, game.hasPosts ? game.postTowards(game.picked, wanted) : wanted);
        Voice.say(describe(game.placeOf(game.picked)));
    }

    component Spot: Item {
        required property point place
        property real radius: 0
        readonly property point centre: frame.map.pixelOf(place)

        signal pressed

        x: centre.x - width / 2
        y: centre.y - width / 2
        width: 2 * radius * frame.unit
        height: width

        Accessible.role: Accessible.Button
        Accessible.description: Voice.heard ? frame.describe(place) : ""
        Accessible.onPressAction: if (enabled) pressed()
    }

    Rectangle {
        id: field
        objectName: "board"
        anchors.centerIn: parent
        width: frame.map.across * frame.unit
        height: frame.map.down * frame.unit
        radius: 3
        color: NodesColours.night

        Repeater {
            model: 2

            Stripes {
                required property int index

                x: index > 0 ? field.width : pitch
                y: index > 0 ? pitch : 0
                width: (index > 0 ? field.height : field.width) - pitch - 2
                height: index > 0 ? field.width : field.height
                rotation: 90 * index
                transformOrigin: Item.TopLeft
                color: NodesColours.nightLine
                pitch: 80 * frame.unit
            }
        }

        LateRepeater {
            model: frame.game.posts

            Spot {
                id: post

                required property int index

                objectName: "post" + index
                radius: frame.game.nodeRadius * 0.72
                onPressed: frame.game.put(place)

                Accessible.name: qsTr("Post %1").arg(index + 1)

                Rectangle {
                    anchors.fill: parent
                    radius: width / 6
                    rotation: 45
                    scale: 0.85
                    antialiasing: true
                    color: NodesColours.nightLine
                    border.color: frame.game.picked >= 0 ? Theme.paint : NodesColours.post
                    border.width: Math.max(2, 3.5 * frame.unit)
                }
            }
        }

        OnDemand {
            wanted: frame.game.lineStart.x !== frame.game.lineEnd.x || frame.game.lineStart.y !== frame.game.lineEnd.y

            DottedLine {
                objectName: "lampLine"
                from: frame.map.pixelOf(frame.game.lineStart)
                to: frame.map.pixelOf(frame.game.lineEnd)
                height: 4 * frame.unit
            }
        }

        LateRepeater {
            model: frame.game.lamps

            Spot {
                id: lamp

                required property int index
                required property bool lit
                required property bool dark
                required property bool inLine

                objectName: "lamp" + index
                z: 1
                radius: frame.game.lampRadius
                onPressed: frame.game.put(place)

                Accessible.name: (lit ? qsTr("Lamp %1, lit") : qsTr("Lamp %1, dark")).arg(index + 1)
                    + (dark ? "\n" + qsTr("It must stay dark") : inLine ? "\n" + qsTr("Ringed") : "")

                OnDemand {
                    wanted: lamp.inLine

                    Rectangle {
                        z: -1
                        anchors.fill: parent
                        anchors.margins: -lamp.width / 4
                        radius: width / 2
                        color: NodesColours.night
                        border.color: Theme.due
                        border.width: Math.max(2, 3 * frame.unit)
                    }
                }

                Art {
                    anchors.fill: parent
                    folder: "nodes"
                    name: lamp.dark ? "dark" : "lamp"
                }

                OnDemand {
                    wanted: lamp.lit

                    Art {
                        objectName: "rays" + lamp.index
                        anchors.fill: parent
                        anchors.margins: -lamp.width / 2
                        folder: "nodes"
                        name: lamp.dark ? "dark-lit" : "lamp-lit"
                    }
                }
            }
        }

        LateRepeater {
            model: frame.game.nodes

            Beam {
                required property int index
                required property point place
                required property point next

                objectName: "beam" + index
                z: 1
                from: frame.map.pixelOf(place)
                to: frame.map.pixelOf(next)
                height: frame.game.beamWidth * frame.unit
                directed: walls.count > 0
            }
        }

        LateRepeater {
            id: walls
            model: frame.game.screens

            Span {
                id: wall

                required property int index
                required property point start
                required property point end

                objectName: "screen" + index
                z: 1
                from: frame.map.pixelOf(start)
                to: frame.map.pixelOf(end)
                height: 9 * frame.unit

                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Screen")
                Accessible.description: frame.describe(start) + "\n" + frame.describe(end)

                Rectangle {
                    anchors.fill: parent
                    radius: 2
                    color: NodesColours.screenWall
                    border.color: NodesColours.post
                }
            }
        }

        DottedLine {
            z: 1
            visible: ring.visible
            from: frame.map.pixelOf(frame.game.hintFrom)
            to: frame.map.pixelOf(ring.place)
            height: 4 * frame.unit
        }

        Spot {
            id: ring
            objectName: "hinted"
            z: 1
            visible: frame.game.hintNode >= 0
            place: frame.game.hintPlace
            radius: frame.game.nodeRadius + 4
            onPressed: {
                frame.game.carry(frame.game.hintNode, place);
                frame.game.drop(frame.game.hintNode);
            }

            Accessible.name: qsTr("The ring for node %1").arg(frame.game.hintNode + 1)

            Rectangle {
                anchors.fill: parent
                radius: width / 2
                color: Qt.alpha(NodesColours.night, 0.7)
                border.color: Theme.due
                border.width: Math.max(2, 3 * frame.unit)
            }

            Numeral {
                text: frame.game.hintNode + 1
                color: Theme.due
            }
        }

        LateRepeater {
            model: frame.game.nodes

            Spot {
                id: node

                required property int index
                required property bool carried
                required property bool fixed
                required property bool away

                objectName: "node" + index
                z: 1
                radius: frame.game.nodeRadius
                onPressed: frame.game.tap(index)

                Accessible.name: (fixed ? qsTr("Node %1 is fixed to its post") : qsTr("Node %1")).arg(index + 1)
                //: For a screen reader: a node that is not on the post where it started.
                Accessible.description: !Voice.heard ? "" : frame.describe(place) + (away && frame.game.hasPosts ? "\n" + qsTr("Moved from its home post") : "")
                Accessible.checkable: true
                Accessible.checked: carried

                OnDemand {
                    wanted: node.carried

                    Rectangle {
                        anchors.fill: parent
                        anchors.margins: -node.width / 4
                        radius: width / 2
                        color: "transparent"
                        border.color: Theme.paint
                        border.width: Math.max(2, 3 * frame.unit)
                    }
                }

                Art {
                    anchors.fill: parent
                    folder: "nodes"
                    name: node.fixed ? "fixed" : "node"
                }

                Numeral {
                    text: node.index + 1
                    color: Theme.paint
                }
            }
        }

        LateRepeater {
            model: frame.game.hasPosts ? frame.game.nodes : null

            HomeTag {
                required property point home

                z: 1
                post: frame.map.pixelOf(home)
                reach: frame.game.nodeRadius * frame.unit
            }
        }

        NodeHands {
            z: 1
            anchors.fill: parent
            anchors.margins: -frame.thickness
            game: frame.game
            field: frame.map
            inset: frame.thickness
        }
    }
}
