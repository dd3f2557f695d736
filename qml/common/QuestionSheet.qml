import QtQuick
import ShuntingYard

// Asks before something that is hard to take back. Escape and Return both decline.
Sheet {
    id: sheet

    property alias text: explanation.text
    property alias action: yes.text

    signal confirmed

    objectName: "questionSheet"
    offersRules: false
    onAccepted: close()

    Paragraph {
        id: explanation
    }

    buttons: [
        GridButton {
            objectName: "decline"
            text: qsTr("Cancel")
            onClicked: sheet.close()
        },
        GridButton {
            id: yes
            objectName: "confirm"
            primary: true
            onClicked: sheet.confirmed()
        }
    ]
}
