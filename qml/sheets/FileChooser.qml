pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import ShuntingYard

// Asks for a file to open or to save, and before one is written over.
QtObject {
    id: chooser

    // The sheet that it opens over.
    required property Sheet sheet
    property string suggestedName
    // Qt's stand-in for a system dialog, which most Linux desktops get, loses clicks and names.
    readonly property bool ownDialog: Qt.platform.os === "linux"

    readonly property Component page: Component {
        FileSheet {
            below: chooser.sheet
            suggestedName: chooser.suggestedName
            onChosen: url => chooser.chosen(url, saving)
        }
    }

    readonly property Component dialog: Component {
        FileDialog {
            required property bool saving

            fileMode: saving ? FileDialog.SaveFile : FileDialog.OpenFile
            title: saving ? qsTr("Save a file") : qsTr("Open a file")
            // On iOS only the very path that was picked may be written.
            defaultSuffix: saving && Qt.platform.os !== "ios" ? chooser.suggestedName.split(".").pop() : ""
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
        if (ownDialog) {
            page.createObject(sheet.contentItem, { saving, visible: true });
        } else {
            (dialog.createObject(sheet.contentItem, { saving }) as FileDialog).open();
        }
    }
}
