pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The layouts that a new one may start from.
Sheet {
    id: sheet

    required property GoodsGame game

    component Preset: GridButton {
        required property string code

        onClicked: {
            sheet.problem = sheet.game.editor.newLayout(code, qsTr("My layout"));
            if (sheet.problem === "") {
                sheet.close();
                (sheet.below as Sheet).pageWanted("editor");
            }
        }
    }

    objectName: "newLayoutSheet"
    title: qsTr("New layout")

    Paragraph {
        text: qsTr("Start from the one that is most like yours. You can then change its tracks, and name its wagons.")
    }

    ButtonGrid {
        mostColumns: 1

        Preset {
            objectName: "preset533"
            text: qsTr("Inglenook") + " 5-3-3"
            code: "G3/5:ABCDE=FCHAD/3:FGH/3:"
        }

        Preset {
            objectName: "preset322"
            text: qsTr("Inglenook") + " 3-2-2"
            code: "G2/3:ABC=DAE/2:DE/2:"
        }

        Preset {
            objectName: "presetLoop"
            text: qsTr("A loop with two sidings")
            code: "G2+2/3:AB=DA/3o:C/3f:DE=EB"
        }

        Preset {
            objectName: "presetCurrent"
            visible: code !== ""
            text: qsTr("Use the current job")
            code: sheet.game.code
        }
    }
}
