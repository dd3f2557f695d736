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
            text: qsTr("Watch your best")
            detail: qsTr("Best %1, par %2").arg(sheet.model.best).arg(sheet.model.par) + (enabled ? "" : "\n" + qsTr("Its moves were not kept."))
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
            text: enabled ? qsTr("Watch the pasted solution") : qsTr("The pasted moves do not solve this puzzle")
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
            text: qsTr("Watch the solution")
            detail: sheet.price
            onClicked: {
                sheet.finished();
                sheet.model.review.showSolution();
            }
        }
    }
}
