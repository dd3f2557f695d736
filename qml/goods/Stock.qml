import QtQuick
import ShuntingYard

// How a letter's wagon looks. The letters of the Branch Line each have a colour of their own.
QtObject {
    required property string letter
    // Those of a stop may have the letter carry something else, and those of a layout have its roster.
    property GoodsRails rails: null
    readonly property list<string> cargoes: ["open", "van", "logs", "churns", "barrels", "hay", "cattle",
        "crates", "stone", "pipes", "sacks"]
    readonly property int rank: Math.max(0, "ABCDEFGHIJKLMNOPQRSTUVWXYZ".indexOf(letter))
    readonly property bool isLong: letter === "L" || letter === "M"
    readonly property bool isTanker: letter === "T" || letter === "U"
    readonly property string name: rails?.names[rank] ?? ""
    readonly property string photo: rails?.photos[rank] ?? ""
    readonly property int livery: rails?.colours[rank] ?? -1
    readonly property string cargo: rails?.bodies[rank] ? rails.bodies[rank] : letter === "L" ? "planks" : letter === "M" ? "girders" : letter === "X" ? "sheet"
                                  : isTanker ? "tanker" : rails?.cargoes[rank] || cargoes[rank % cargoes.length]
    readonly property color colour: livery >= 0 ? Theme.liveries[livery] : letter === "X" ? Theme.spare : Theme.liveries[letter === "T" ? 8 : letter === "M" ? 9 : letter === "U" ? 10 : rank % Theme.liveries.length]
}
