import QtQuick
import ShuntingYard

// Makes each sheet when it is opened, over any that are open already.
Item {
    id: stack

    required property Shell shell
    property GameModel model: null
    // The file of the screen's Pages.
    required property url source
    property PageSource pages: null
    // Where what a sheet has done is told.
    readonly property Remark remark: Remark {}
    property Sheet lowest: null
    readonly property bool covering: lowest?.opened ?? false

    function open(name: string): void {
        lowest = openOver(null, name);
    }

    function openOver(below: Sheet, name: string): Sheet {
        if (pages === null) {
            pages = Qt.createComponent(source).createObject(stack, { shell, model, remark }) as PageSource;
        }
        const sheet = pages.page(name).createObject(stack, { below }) as Sheet;
        sheet.pageWanted.connect(page => {
            if (page === "station") {
                sheet.finished();
                stack.shell.games.current = page;
            } else {
                stack.openOver(sheet, page);
            }
        });
        sheet.pasteWanted.connect(() => sheet.finishUnless(stack.paste()));
        sheet.open();
        return sheet;
    }

    // Opens the code on the clipboard. It gives what is wrong, or nothing.
    function paste(): string {
        const problem = shell.games.paste(Platform.pasted());
        if (problem === "") {
            return "";
        }
        //: %1 says why.
        return qsTr("The pasted text cannot be played: %1").arg(problem);
    }

    Connections {
        target: stack.shell.games
        enabled: stack.visible

        function onChoiceWanted(): void {
            stack.open("choice");
        }
    }
}
