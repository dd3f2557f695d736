pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Dialogs
import ShuntingYard

// Asks for a file to open or to save, with the system's dialog.
QtObject {
    id: chooser

    // The sheet that it opens over.
    required property Sheet sheet
    property string suggestedName
    readonly property Component dialog: Component {
        FileDialog {
            required property bool saving

            objectName: "fileDialog"
            fileMode: saving ? FileDialog.SaveFile : FileDialog.OpenFile
            title: saving ? qsTr("Save a file") : qsTr("Open a file")
            // Elsewhere Qt adds it after the dialog has closed, and so after the question whether to replace a file.
            defaultSuffix: saving && Qt.platform.os === "windows" ? chooser.suggestedName.split(".").pop() : ""

            onAccepted: {
                chooser.chosen(selectedFile, saving);
                destroy();
            }
            onRejected: destroy()
            Component.onCompleted: if (saving) selectedFile = Platform.inDocuments(chooser.suggestedName)
        }
    }

    signal chosen(url file, bool saving)

    function browse(saving: bool): void {
        sheet.problem = "";
        (dialog.createObject(sheet.contentItem, { saving }) as FileDialog).open();
    }

    objectName: "fileChooser"
}
