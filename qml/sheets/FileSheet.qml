pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

Sheet {
    id: sheet

    required property bool saving
    property string suggestedName
    readonly property FolderView folder: FolderView {}

    signal chosen(url file)

    function goInto(name: string): bool {
        const entered = folder.enter(name);
        if (entered) {
            problem = "";
            scroller.scrollTo(0);
        }
        return entered;
    }

    function choose(name: string, replacing: bool): void {
        if (/^\s*$/.test(name)) {
            problem = saving ? qsTr("Give the file a name") : qsTr("Choose a file first");
        } else if (goInto(name)) {
            field.text = saving ? suggestedName : "";
        } else if (saving && !replacing && folder.holdsFile(name)) {
            question.createObject(contentItem, { visible: true });
        } else {
            close();
            chosen(folder.urlOf(name));
        }
    }

    objectName: "fileSheet"
    title: saving ? qsTr("Save a file") : qsTr("Open a file")
    offersRules: false
    widest: 560
    steadyHeight: 620 * Theme.textScale
    onOpened: field.forceActiveFocus()
    onAccepted: choose(field.displayText, false)

    RowLayout {
        BarButton {
            objectName: "parentFolder"
            enabled: sheet.folder.hasParent
            glyph: "up"
            text: qsTr("Up one folder")
            ink: Theme.ink
            onClicked: sheet.goInto("..")
        }

        Paragraph {
            objectName: "folderPath"
            // The unseen spaces let it wrap between folders.
            text: sheet.folder.path.replace(/\//g, "/\u200B")
            color: Theme.muted
        }
    }

    LongList {
        scroller: sheet.scroller
        count: sheet.folder.count

        delegate: LongRow {
            id: entry

            PlateButton {
                objectName: "entry" + entry.row
                anchors.fill: parent
                glyph: entry.row < sheet.folder.folderCount ? "folder" : "file"
                text: entry.row < sheet.folder.count ? sheet.folder.nameAt(entry.row) : ""
                oneLine: true
                chosen: text === field.text
                onClicked: {
                    sheet.problem = "";
                    if (!sheet.goInto(text)) {
                        field.text = text;
                    }
                }
            }
        }
    }

    Component {
        id: question

        QuestionSheet {
            below: sheet
            title: qsTr("Replace the file?")
            text: qsTr("A file of that name exists already")
            action: qsTr("Replace")
            onConfirmed: {
                close();
                sheet.choose(field.displayText, true);
            }
        }
    }

    foot: CodeField {
        id: field
        objectName: "fileName"
        Layout.fillWidth: true
        text: sheet.saving ? sheet.suggestedName : ""
        // No system has longer paths.
        maximumLength: 4096
        wrapMode: TextInput.NoWrap
        clip: true
        onTextEdited: sheet.problem = ""

        Accessible.name: qsTr("The file's name")
    }

    buttons: GridButton {
        objectName: "chooseFile"
        primary: true
        text: sheet.saving ? qsTr("Save") : qsTr("Open")
        onClicked: sheet.accepted()
    }
}
