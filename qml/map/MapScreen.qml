pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The top of the game: every place, today's puzzles, and one button that goes on.
BarScreen {
    id: screen

    readonly property GameHost games: shell.games
    readonly property BranchLine line: (games.modelOf("goods-yard") as GoodsGame).line

    function arrive(): void {
        pages.remark.clear();
        view.refresh();
        view.forceActiveFocus();
        journey.stop();
        const from = line.travel();
        view.train = from;
        if (from !== line.nextStop) {
            ride.to = line.nextStop;
            ride.duration = Theme.ms(1200 + 600 * Math.min(3, Math.abs(line.nextStop - from)));
            //: A stop, and the new idea that it brings.
            pages.remark.say(qsTr("Next stop: %1. %2").arg(line.titleOf(line.nextStop)).arg(line.ideaOf(line.nextStop)), false);
            journey.start();
        }
        view.follow();
    }

    function goOn(): void {
        if (line.nextJob >= 0) {
            line.open(line.nextJob);
            games.current = "goods-yard";
        } else {
            pages.openOf("goods-yard", "ending");
        }
    }

    heading: qsTr("Map")
    title: qsTr("Shunting Yard")
    leadsTo: games.beforeMap
    lead.objectName: "playOn"
    // Next job leads back to the Branch Line, and the station has its place.
    lead.visible: games.modelOf(leadsTo) !== null && (leadsTo !== "goods-yard" || (games.modelOf(leadsTo) as GoodsGame).yard.stop === 0)
    lead.glyph: "play"
    lead.text: qsTr("Play on")
    onVisibleChanged: if (visible) arrive()
    Component.onCompleted: arrive()

    figures: FigureBar {
        Figure {
            objectName: "allStars"
            label: qsTr("Stars")
            value: screen.games.stars
            ink: Theme.brass
        }
    }

    keys: GameKeys {
        function back(): bool {
            return false;
        }

        function proceed(): void {
            screen.goOn();
        }

        function handleOwn(event: KeyEvent, letter: string): bool {
            return view.followKey(event.key, page);
        }

        sheets: pages
    }

    SheetStack {
        id: pages
        shell: screen.shell
        game: screen.objectName
    }

    SequentialAnimation {
        id: journey
        onFinished: if (!pages.remark.bad) pages.remark.clear()

        NumberAnimation {
            id: ride
            target: view
            property: "train"
            easing.type: Easing.InOutQuad
        }

        // Time to read the news.
        PauseAnimation { duration: Theme.ms(2500) }
    }

    // The view reads these from C++, which does not tell it of a change.
    readonly property string outlook: Theme.language + shell.settings.allOpen
    onOutlookChanged: if (visible) Qt.callLater(view.refresh) // qmllint disable

    // Today's puzzles turn over at midnight.
    Connections {
        target: screen.games.calendarOf("yard")
        enabled: screen.visible

        function onTicked(): void {
            screen.games.refresh();
        }
    }

    Item {
        id: page
        anchors.fill: parent

        MapView {
            id: view
            objectName: "mapView"
            width: parent.width
            height: foot.y
            games: screen.games
            line: screen.line
            sheets: pages
        }

        Rectangle {
            id: foot
            y: parent.height - height
            width: parent.width
            height: Math.min(ways.implicitHeight, parent.height * 0.45)
            color: Theme.paper

            Scroller {
                id: ways
                anchors.fill: parent
                padding: Theme.gap

                ButtonGrid {
                    Layout.preferredWidth: Math.min(ways.width - 2 * Theme.gap, 900 * Theme.textScale)
                    Layout.minimumHeight: Theme.touch
                    Layout.fillWidth: false
                    Layout.alignment: Qt.AlignHCenter
                    columns: ways.width > 620 * Theme.textScale ? 4 : ways.width > 200 * Theme.textScale ? 2 : 1

                    GridButton {
                        objectName: "goOn"
                        primary: true
                        pad: "X"
                        text: screen.line.nextJob >= 0 ? qsTr("Next job") : qsTr("End of the line")
                        detail: screen.line.nextJob >= 0 && Theme.language ? screen.line.nameOf(screen.line.nextJob) : ""
                        onClicked: screen.goOn()
                    }

                    Repeater {
                        model: screen.games.dailies

                        GridButton {
                            required property string name
                            required property string title
                            required property string standing
                            required property int stars

                            objectName: "today-" + name
                            horizontalPadding: Theme.gap
                            glyph: stars > 0 ? "check" : "sun"
                            text: title
                            detail: standing
                            onClicked: {
                                screen.games.calendarOf(name).openToday();
                                screen.games.current = name;
                            }
                        }
                    }

                    GridButton {
                        objectName: "openCalendar"
                        glyph: "calendar"
                        text: qsTr("Calendar")
                        onClicked: pages.open("calendar")
                    }
                }
            }
        }

        Panel {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.gap
            width: news.width + 2 * Theme.radius
            height: news.height + Theme.gap
            visible: news.text !== ""

            Words {
                id: news
                objectName: "news"
                anchors.centerIn: parent
                width: Math.min(implicitWidth, page.width - 2 * Theme.radius - Theme.margin)
                horizontalAlignment: Text.AlignHCenter
                text: pages.remark.text
            }
        }
    }
}
