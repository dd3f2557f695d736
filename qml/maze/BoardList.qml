pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

// The boards of the pack, or the player's own: each with its picture, name and stars.
LongList {
    id: list

    required property MazeGame game
    required property bool inPack

    signal chosen

    count: inPack ? game.pack.count : game.shelf.count

    delegate: LongRow {
        id: entry

        readonly property string name: list.inPack ? list.game.pack.titleAt(row) : list.game.shelf.nameAt(row)

        RowLayout {
            anchors.fill: parent

            Miniature {
                Layout.preferredWidth: Theme.touch
                Layout.fillHeight: true
                sketch: list.game.sketchAt(list.inPack, entry.row)
                inks: MazeColours.inks
            }

            PlateButton {
                objectName: (list.inPack ? "packed" : "own") + entry.row
                Layout.fillWidth: true
                Layout.fillHeight: true
                leftPadding: mirrored ? stars.width + Theme.margin : horizontalPadding
                rightPadding: mirrored ? horizontalPadding : stars.width + Theme.margin
                text: entry.name
                oneLine: true
                onClicked: {
                    list.inPack ? list.game.pack.play(entry.row) : list.game.playOwn(entry.name);
                    list.game.editing = false;
                    list.chosen();
                }

                Accessible.description: stars.Accessible.name

                Stars {
                    id: stars
                    objectName: "starsOfRow" + entry.row
                    anchors.right: parent.right
                    anchors.rightMargin: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    count: list.game.starsAt(list.inPack, entry.row)
                    size: 15
                }
            }

            BarButton {
                objectName: "editOwn" + entry.row
                visible: !list.inPack
                glyph: "pencil"
                text: qsTr("Editor")
                ink: Theme.ink
                onClicked: {
                    list.game.editOwn(entry.name);
                    list.chosen();
                }

                Accessible.description: entry.name
            }
        }
    }
}
