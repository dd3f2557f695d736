pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property YardGame game

    objectName: "levelsSheet"
    title: qsTr("Level map")
    widest: 560

    Words {
        Layout.fillWidth: true
        text: qsTr("Practise a level you have reached, on new yards. Your run waits for you.")
        color: Theme.muted
    }

    GridLayout {
        columns: Math.max(2, Math.min(4, Math.floor(sheet.width / (110 * Theme.textScale))))
        columnSpacing: 0
        rowSpacing: 0

        Repeater {
            model: sheet.game.records

            LevelStop {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                onClicked: {
                    sheet.game.library.practise(level);
                    sheet.finished();
                }
            }
        }
    }
}
