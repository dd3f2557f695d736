import QtQuick
import ShuntingYard

Sheet {
    id: sheet
    objectName: "aboutSheet"
    title: qsTr("About")
    widest: 560
    onAccepted: close()

    Topic { text: qsTr("Shunting Yard") + " " + Platform.version }

    Paragraph {
        text: qsTr("The code, art and sound are our own, under the MIT licence.")
    }

    Topic { text: qsTr("Privacy") }

    Paragraph {
        text: qsTr("The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.")
    }

    Topic { text: qsTr("With thanks") }

    Paragraph {
        //: %1 is the name of a project.
        text: qsTr("The yard follows an idea in issue 162 of %1.").arg("amirmushichge/\u200Bpixel-plays")
    }

    Paragraph {
        text: qsTr("Inglenook Sidings is Alan Wright's puzzle. Running round follows the spirit of John Allen's Timesaver.")
    }

    Paragraph {
        text: qsTr("Arrow Maze is MoonShadow's game. Its classic boards are by the authors of its page on ToothyWiki.")
    }

    Paragraph {
        text: qsTr("Nodes follows Emanuele Feronato's prototype, and Dig Site follows Carl Foxmarten's notes on his game.")
    }

    Paragraph {
        text: qsTr("The stationmaster walks by the method of DaFedz's engine of 1997.")
    }

    Paragraph {
        text: qsTr("Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io")
    }

    Paragraph {
        text: qsTr("The translations were made by a language model.")
        color: Theme.muted
    }

    buttons: GridButton {
        objectName: "openLicence"
        glyph: "file"
        text: qsTr("Qt's licence")
        onClicked: sheet.pageWanted("licence")
    }
}
