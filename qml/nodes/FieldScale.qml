import QtQuick
import ShuntingYard

// Between the field's units and pixels. On an upright screen the field is turned a quarter clockwise.
QtObject {
    required property NodesModel game
    required property bool turned
    required property size room
    readonly property int across: turned ? game.fieldHeight : game.fieldWidth
    readonly property int down: turned ? game.fieldWidth : game.fieldHeight
    // Pixels to a unit.
    readonly property real unit: Math.max(0.01, Math.min(room.width / across, room.height / down))

    function upright(place: point): point {
        return turned ? Qt.point(across - place.y, place.x) : place;
    }

    function pixelOf(place: point): point {
        return turned ? Qt.point((across - place.y) * unit, place.x * unit) : Qt.point(place.x * unit, place.y * unit);
    }

    function placeAt(x: real, y: real): point {
        return turned ? Qt.point(Math.round(y / unit), Math.round(across - x / unit))
                      : Qt.point(Math.round(x / unit), Math.round(y / unit));
    }
}
