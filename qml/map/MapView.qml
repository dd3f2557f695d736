pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The station's games, the station, the player's own jobs, the sorting yard and the stops, along one line.
Scroller {
    id: view

    required property GameHost games
    required property BranchLine line
    required property SheetStack sheets
    // The stop at which the engine is, with 0 for the sorting yard. It may be between two.
    property real train: 0
    readonly property int stationCell: games.buildings.length
    readonly property int yardCell: stationCell + 2
    readonly property int columns: Math.max(2, Math.min(5, Math.floor(width / (175 * Theme.textScale))))
    readonly property int rows: Math.ceil((yardCell + 1 + line.stops) / columns)
    readonly property real signHeight: Math.ceil(1.4 * (Theme.bodyText + Theme.smallText)) + 8
    // A row is 3.25 wagon lengths and a sign high, and the sea 1.6. All of it is in sight if that leaves it large enough.
    readonly property real unit: Math.floor(Math.min(width / columns / 5, Math.max(36, (height - rows * signHeight) / (3.25 * rows + 1.6))))
    readonly property real rowHeight: Math.max(3.25 * unit + signHeight, (height - 1.6 * unit) / rows)
    readonly property vector3d pose: picture.plan.poseAt(yardCell + train)

    function follow(): void {
        scrollTo(pose.y - height / 2);
    }

    // Stars, locks and names may have changed.
    function refresh(): void {
        stops.model = 0;
        stops.model = line.stops;
    }

    function standingOf(stars: int, most: int): string {
        return "\u200E" + stars + (most > 0 ? "/" + most : "");
    }

    component Place: MapPlace { scenery: picture }

    padding: 0
    onPoseChanged: follow()
    onContentHeightChanged: follow()

    MapScenery {
        id: picture
        objectName: "board"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.floor(view.rows * view.rowHeight + 1.6 * view.unit)
        LayoutMirroring.enabled: false
        LayoutMirroring.childrenInherit: true
        lead: [...view.games.buildings, "station/house", "works", "sidings"]
        columns: view.columns
        unit: view.unit
        rowHeight: view.rowHeight
        sign: Qt.size(Math.floor(Math.min(140 * Theme.textScale, view.width / view.columns - 1.5 * view.unit)), view.signHeight)
        dusk: Theme.dusk

        Repeater {
            model: view.games.doors

            Place {
                required property int index
                required property string name
                required property string title
                required property int stars

                objectName: "place-" + name
                cell: index
                text: title
                standing: view.standingOf(stars, 0)
                onClicked: view.sheets.openOf(name, "levels")

                Accessible.description: qsTr("%n star(s)", "", stars)
            }
        }

        Place {
            objectName: "place-station"
            cell: view.stationCell
            text: qsTr("Station")
            onClicked: view.games.current = "station"
        }

        Place {
            objectName: "place-jobs"
            cell: view.stationCell + 1
            text: qsTr("Your jobs")
            onClicked: view.sheets.openOf("goods-yard", "jobs")
        }

        Place {
            readonly property int stars: view.visible ? view.games.starsOf("yard") : 0

            objectName: "place-yard"
            cell: view.yardCell
            text: qsTr("Sorting yard")
            standing: view.standingOf(stars, 0)
            onClicked: view.sheets.openOf("yard", "levels")

            Accessible.description: qsTr("%n star(s)", "", stars)
        }

        Repeater {
            id: stops
            model: view.line.stops

            Place {
                required property int index
                readonly property int stop: index + 1

                objectName: "stop" + stop
                cell: view.yardCell + stop
                text: view.line.titleOf(stop)
                shut: !view.line.isStopOpen(stop)
                marked: stop === view.line.nextStop
                standing: !shut ? view.standingOf(view.line.starsAt(stop), 36)
                        : view.line.isStopOpen(stop - 1) ? qsTr("Solve %n more", "", view.line.jobsToOpen(stop)) : ""
                onClicked: view.sheets.openOf("goods-yard", "stop:" + stop)

                Accessible.description: view.line.ideaOf(stop) + "\n" + (shut ? qsTr("Not reached yet") : qsTr("%n star(s)", "", view.line.starsAt(stop)))
            }
        }

        Vehicle {
            objectName: "train"
            x: view.pose.x
            y: view.pose.y
            name: "engine"
            variant: Theme.engine
            unit: 1.1 * view.unit
            heading: view.pose.z + 180
        }
    }
}
