import QtQuick
import ShuntingYard

// How a stop of the Branch Line looks. Stop 0 is the plain goods yard.
QtObject {
    required property int stop
    // As Scenery takes them.
    readonly property list<string> scenes: ["",
        "halt pond cottage oak fir sheep bush",
        "town-hall townhouses stall townhouses oak barrel street-lamp",
        "headframe spoil-heap cottage spoil-heap dead-tree barrel coal",
        "sawmill timber pond fir fir stump bush",
        "gasholder works tank works dead-tree coal street-lamp",
        "creamery pond haystack oak haystack cow cow",
        "lighthouse dock warehouse dock warehouse barrel bollard",
        "chalet peak peak snowy-fir snowy-fir snowman rock"]
    readonly property string scene: scenes[stop]
    readonly property color ground: GoodsColours.grounds[stop]
    readonly property color light: GoodsColours.lights[stop]
    readonly property bool flowers: stop < 2 || stop === 4 || stop === 6

    // The landmark is the first.
    function prop(index: int): string {
        return scene.split(" ")[index];
    }
}
