import QtQuick
import QtQuick.Layouts
import ShuntingYard

SettingsSheet {
    id: sheet

    Toggle {
        objectName: "sendsDue"
        Layout.fillWidth: true
        text: qsTr("Due wagons leave by themselves")
        detail: qsTr("Each still counts one move.")
        on: sheet.settings.sendsDue
        onClicked: sheet.settings.sendsDue = !on
    }

    Toggle {
        objectName: "liveMark"
        Layout.fillWidth: true
        text: qsTr("Show whether par is within reach")
        detail: qsTr("Counts as help")
        on: sheet.settings.liveMark
        onClicked: sheet.settings.liveMark = !on
    }
}
