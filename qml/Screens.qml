import QtQuick
import ShuntingYard

// Shows the current game's screen. Each is loaded when it is first opened, and then only hidden.
Item {
    id: screens

    required property Shell shell
    property TitledScope current: null

    function made(name: string): TitledScope {
        for (let i = 0; i < children.length; ++i) {
            if (children[i].objectName === name) {
                return children[i] as TitledScope;
            }
        }
        Theme.building = true;
        // By address, since naming their types would load them all at launch.
        const model = shell.games.modelOf(name);
        const properties = model ? { objectName: name, shell, model } : { objectName: name, shell };
        const screen = Qt.createComponent(shell.games.screenOf(name)).createObject(screens, properties) as TitledScope;
        screen.layOut();
        Theme.laidOut();
        Theme.building = false;
        return screen;
    }

    function show(): void {
        current = made(shell.games.current);
        current.focus = true;
    }

    Component.onCompleted: {
        show();
        shell.games.changed.connect(show);
    }
}
