import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property YardModel yard

    objectName: "menuSheet"
    title: qsTr("Shunting Yard")
    widest: 380

    PlateButton {
        objectName: "newRun"
        Layout.fillWidth: true
        glyph: "plus"
        text: qsTr("New run")
        onClicked: {
            sheet.yard.newRun();
            sheet.close();
        }
    }

    PlateButton {
        objectName: "endRun"
        Layout.fillWidth: true
        glyph: "flag"
        text: qsTr("End run")
        enabled: sheet.yard.phase !== YardModel.Ended
        onClicked: {
            sheet.yard.endRun();
            sheet.close();
        }
    }

    Words {
        Layout.fillWidth: true
        color: Theme.muted
        text: qsTr("Undo takes either of these back.")
    }
}
