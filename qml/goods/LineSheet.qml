import QtQuick
import ShuntingYard

// The map of the Branch Line.
Sheet {
    id: sheet

    required property BranchLine line

    signal stopChosen(int stop)

    objectName: "lineSheet"
    title: qsTr("Branch Line")
    widest: 820
    onOpened: scroller.scrollTo(Math.floor((line.stop - 1) / map.columns) * map.rowHeight - map.rowHeight)

    LineMap {
        id: map
        line: sheet.line
        onChosen: stop => sheet.stopChosen(stop)
    }

    ButtonGrid {
        GridButton {
            objectName: "openEngines"
            glyph: "engine"
            text: qsTr("Engines")
            onClicked: sheet.pageWanted("engines")
        }

        GridButton {
            objectName: "openEnding"
            visible: sheet.line.isAllFinished()
            glyph: "flag"
            text: qsTr("End of the line")
            onClicked: sheet.pageWanted("ending")
        }
    }
}
