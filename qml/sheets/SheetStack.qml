import QtQuick
import ShuntingYard

// Makes each sheet when it is opened, over any that are open already.
Item {
    id: stack

    required property Shell shell
    // The name of its screen.
    required property string game
    // Where what a sheet has done is told.
    readonly property Remark remark: Remark {}
    property Sheet lowest: null
    readonly property bool covering: lowest?.opened ?? false

    function open(name: string): void {
        lowest = openOver(null, game, name);
    }

    // A sheet of another game's. That game comes into sight once the player has chosen something to play.
    function openOf(other: string, name: string): void {
        lowest = openOver(null, other, name);
        lowest.finished.connect(() => {
            if (stack.visible) {
                stack.shell.games.current = other;
            }
        });
    }

    function pagesOf(owner: string): PageSource {
        for (let i = 0; i < children.length; ++i) {
            if (children[i].objectName === owner + "Pages") {
                return children[i] as PageSource;
            }
        }
        const properties = { objectName: owner + "Pages", shell, remark, model: shell.games.modelOf(owner) };
        return Qt.createComponent(Qt.resolvedUrl("../" + shell.games.sheetsOf(owner))).createObject(stack, properties) as PageSource;
    }

    // After a colon, the name may have a number for the page.
    function openOver(below: Sheet, owner: string, name: string): Sheet {
        const [page, number] = name.split(":");
        const sheet = pagesOf(owner).page(page).createObject(stack, number ? { below, number: Number(number) } : { below }) as Sheet;
        sheet.pageWanted.connect(next => stack.openOver(sheet, owner, next));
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
