import QtQuick
import ShuntingYard

// Asks before something that is hard to take back.
Sheet {
    id: sheet

    property alias text: explanation.text
    property alias action: yes.text
    // Return agrees. Otherwise it declines, as Escape does.
    property bool harmless: false

    signal confirmed

    objectName: "questionSheet"
    onOpened: Voice.say(text)
    onAccepted: harmless ? confirmed() : close()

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
