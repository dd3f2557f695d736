import QtQuick
import ShuntingYard

Pages {
    function ownPage(name: string): Component {
        return name === "rules" ? help : null;
    }

    Component {
        id: help

        StationHelp {}
    }
}
