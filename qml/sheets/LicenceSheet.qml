pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The LGPL, and the GPL that it adds to. A licence is not translated.
Sheet {
    objectName: "licenceSheet"
    title: qsTr("Qt's licence")
    widest: 640
    onAccepted: close()

    Paragraph {
        //: %1 is a web address.
        text: qsTr("Qt's source code, and the notices of the libraries within it, are at %1.").arg("code.qt.io")
    }

    Repeater {
        model: Licence.paragraphs

        Paragraph {
            required property string modelData

            text: modelData
            font.family: Theme.plainSans
            LayoutMirroring.enabled: false
        }
    }
}
