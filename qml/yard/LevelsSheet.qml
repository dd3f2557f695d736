pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property YardGame game
    // It asks where a new run is to start.
    property bool startsRun: false

    objectName: "levelsSheet"
    title: startsRun ? qsTr("New run") : qsTr("Level map")
    widest: 560

    Words {
        Layout.fillWidth: true
        text: sheet.startsRun ? qsTr("Start at any level you have reached. More levels bring more stars, and a higher rank.")
                              : qsTr("Practise a level you have reached, on new yards. Your run waits for you.")
        color: Theme.muted
    }

    GridLayout {
        columns: Math.max(2, Math.min(4, Math.floor(sheet.width / (110 * Theme.textScale))))
        columnSpacing: 0
        rowSpacing: 0

        Repeater {
            model: sheet.game.records.levels

            LevelStop {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                onClicked: {
                    sheet.startsRun ? sheet.game.run.startFrom(level) : sheet.game.library.practise(level);
                    sheet.finished();
                }
            }
        }
    }
}
