pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property DigRecords records

    objectName: "shelfSheet"
    title: qsTr("Shelf")
    widest: 620

    Paragraph {
        objectName: "bestWithoutLimit"
        visible: sheet.records.bestScore > 0
        text: qsTr("Best score on a board without a limit: %1").arg(sheet.records.bestScore)
        color: Theme.muted
    }

    Grid {
        id: shelves
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        width: 0
        columns: Math.max(1, Math.min(3, Math.floor(sheet.width / (160 * Theme.textScale))))
        rowSpacing: Theme.gap

        Repeater {
            model: sheet.records.relicKinds

            Column {
                id: place

                required property int index
                readonly property int count: sheet.records.countOf(index)

                objectName: "shelved" + index
                width: Math.floor(shelves.width / shelves.columns)

                Art {
                    anchors.horizontalCenter: parent.horizontalCenter
                    width: 64 * Theme.windowScale
                    height: width
                    opacity: place.count > 0 ? 1 : 0.1
                    folder: "dig"
                    name: "relic-" + place.index
                }

                Rectangle {
                    width: place.width
                    height: 8
                    color: Theme.sleeper
                }

                Words {
                    objectName: "relic" + place.index
                    width: place.width
                    horizontalAlignment: Text.AlignHCenter
                    text: place.count === 0 ? qsTr("Dig %1").arg(place.index + 1)
                        : sheet.records.nameOf(place.index) + (place.count > 1 ? " ×" + place.count : "")
                    color: place.count > 0 ? Theme.ink : Theme.muted
                    font.pixelSize: Theme.smallText
                    font.bold: place.count > 0
                }

                Words {
                    objectName: "story" + place.index
                    x: 4
                    width: place.width - 8
                    visible: place.count > 0
                    horizontalAlignment: Text.AlignHCenter
                    text: sheet.records.storyOf(place.index)
                    color: Theme.muted
                    font.pixelSize: Theme.smallText
                }
            }
        }
    }
}
