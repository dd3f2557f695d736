pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property LanguageChoice language

    objectName: "languageSheet"
    title: qsTr("Language")

    Choice {
        objectName: "language"
        mostColumns: 2
        values: ["", ...sheet.language.codes]
        //: "System" follows the device's own setting.
        labels: [qsTr("System"), ...sheet.language.names]
        current: sheet.language.chosen
        onChosen: code => sheet.language.chosen = code
    }

    Words {
        Layout.fillWidth: true
        text: qsTr("The translations were made by a language model.")
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }
}
