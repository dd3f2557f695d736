import QtQuick
import ShuntingYard

// The solutions that can be watched, each with its price.
Sheet {
    id: sheet

    required property GameModel model
    readonly property string price: model.solutionCosts ? qsTr("This play then earns one star.") : ""

    objectName: "solutionsSheet"
    title: qsTr("Solutions")
    widest: 400

    ButtonGrid {
        mostColumns: 1

        GridButton {
            objectName: "showBest"
            visible: sheet.model.best > 0
            enabled: sheet.model.bestCode !== ""
            glyph: "star"
            //: %1 is a number of moves or arrows.
            text: qsTr("Your best: %1").arg(sheet.model.best)
            detail: enabled ? "" : qsTr("Its moves were not kept.")
            onClicked: {
                sheet.finished();
                sheet.model.showBest();
            }
        }

        GridButton {
            objectName: "showPasted"
            visible: sheet.model.pasted !== 0
            enabled: sheet.model.pasted > 0
            glyph: "paste"
            text: enabled ? qsTr("The pasted solution: %1").arg(sheet.model.pasted) : qsTr("The pasted moves do not solve this puzzle")
            detail: enabled ? sheet.price : ""
            onClicked: {
                sheet.finished();
                sheet.model.showPasted();
            }
        }

        GridButton {
            objectName: "showSolution"
            enabled: sheet.model.hasSolution
            glyph: "route"
            text: qsTr("The game's solution: %1").arg(sheet.model.par)
            detail: sheet.price
            onClicked: {
                sheet.finished();
                sheet.model.review.showSolution();
            }
        }
    }
}
