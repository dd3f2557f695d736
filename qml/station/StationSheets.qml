pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Pages {
    id: sheets

    function ownPage(name: string): Component {
        return name === "rules" ? help : name === "menu" ? list : null;
    }

    Component {
        id: help
        StationHelp {}
    }

    Component {
        id: list
        GamesSheet { games: sheets.shell.games }
    }
}
