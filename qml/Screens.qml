import QtQuick
import ShuntingYard

// Shows the current game's screen. Each is loaded when it is first opened, and then only hidden.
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
        // By address, since naming their types would load them all at launch.
        const files = { "yard": "yard/YardScreen.qml", "arrow-maze": "maze/MazeScreen.qml", "nodes": "nodes/NodesScreen.qml",
                        "dig-site": "dig/DigScreen.qml", "station": "station/StationScreen.qml" };
        return Qt.createComponent(files[name]).createObject(screens, { objectName: name, shell }) as GameScreen;
    }

    function show(): void {
        Theme.building = true;
        current = made();
        Theme.building = false;
        current.focus = true;
    }

    onNameChanged: if (current) show()
    Component.onCompleted: show()
}
