import QtQuick
import ShuntingYard

Sheet {
    id: sheet

    required property ProgressKeeper keeper

    objectName: "progressSheet"
    title: qsTr("Your progress")
    onAboutToHide: keeper.cancel()

    Connections {
        target: sheet.keeper
        enabled: sheet.enabled

        function onFinished(problem: string): void {
            sheet.finishUnless(problem);
        }
    }

    FileChooser {
        id: files
        sheet: sheet
        suggestedName: sheet.keeper.suggestedName
        onChosen: (url, saving) => saving ? sheet.keeper.exportTo(url) : sheet.keeper.importFrom(url)
    }

    ButtonGrid {
        mostColumns: 1
        enabled: !sheet.keeper.busy

        GridButton {
            objectName: "exportProgress"
            glyph: "save"
            text: qsTr("Export")
            detail: qsTr("All games, records, boards and settings in one file")
            onClicked: files.browse(true)
        }

        GridButton {
            objectName: "importProgress"
            glyph: "folder"
            text: qsTr("Import")
            detail: qsTr("Keeps your best records and all your boards")
            onClicked: files.browse(false)
        }

        GridButton {
            objectName: "openAfresh"
            glyph: "restart"
            text: qsTr("Start afresh")
            onClicked: sheet.pageWanted("afresh")
        }

        GridButton {
            objectName: "goBack"
            visible: sheet.keeper.canGoBack
            glyph: "undo"
            text: qsTr("Bring back earlier progress")
            detail: qsTr("You also keep what you have earned since")
            onClicked: sheet.keeper.goBack()
        }
    }
}
