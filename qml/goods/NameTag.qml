import QtQuick
import ShuntingYard

// What its owner calls a wagon, below its plate. Where there is too little room, its letter must do.
Rectangle {
    id: tag

    required property point centre
    required property RailGeometry geometry
    property alias letter: stock.letter
    property alias rails: stock.rails

    objectName: "nameTag"
    x: centre.x - width / 2
    y: centre.y + geometry.pitch * (geometry.tall ? -0.06 : 0.05)
    width: label.width + 6
    height: label.height
    visible: stock.name !== "" && geometry.pitch >= 48
    radius: 3
    color: Theme.plate
    border.color: Theme.plateInk

    Stock { id: stock }

    Lettering {
        id: label
        x: 3
        width: Math.min(implicitWidth, tag.geometry.pitch * (stock.isLong ? 1.9 : 0.96) - 6)
        horizontalAlignment: Text.AlignHCenter
        text: stock.name
        color: Theme.plateInk
        font.pixelSize: Math.max(10, Math.min(17, tag.geometry.pitch * 0.16))
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
    }
}
