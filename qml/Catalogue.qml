pragma Singleton
import QtQuick

// How each game is named and pictured, by the name that Games knows it by.
QtObject {
    function titleOf(name: string): string {
        return ({ "yard": qsTr("Shunting Yard"), "arrow-maze": qsTr("Arrow Maze"), "nodes": qsTr("Nodes"),
                  "dig-site": qsTr("Dig Site"), "station": qsTr("Station"), "daily": qsTr("Daily yard") })[name] ?? "";
    }

    function blurbOf(name: string): string {
        return ({ "yard": qsTr("Put a jumbled train into number order"),
                  "arrow-maze": qsTr("Guide a trolley with arrows that turn"),
                  "nodes": qsTr("Light every lamp with one beam"),
                  "dig-site": qsTr("Slide blocks and uncover relics") })[name] ?? "";
    }

    function glyphOf(name: string): string {
        return ({ "yard": "engine", "arrow-maze": "route", "nodes": "lamp", "dig-site": "spade",
                  "station": "station", "daily": "calendar" })[name] ?? "";
    }
}
