pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// Shows the current game's screen. Each is made when it is first opened, and then only hidden.
Item {
    id: screens

    required property Shell shell
    readonly property string name: shell.games.current
    property GameScreen current: null

    function made(): GameScreen {
        for (let i = 0; i < children.length; ++i) {
            if (children[i].objectName === name) {
                return children[i] as GameScreen;
            }
        }
        const kinds = { "yard": yard, "arrow-maze": maze };
        return kinds[name].createObject(screens, { objectName: name }) as GameScreen;
    }

    function show(): void {
        current = made();
        current.focus = true;
    }

    onNameChanged: if (current) show()
    Component.onCompleted: show()

    Component {
        id: yard
        YardScreen { shell: screens.shell }
    }

    Component {
        id: maze
        MazeScreen { shell: screens.shell }
    }
}
