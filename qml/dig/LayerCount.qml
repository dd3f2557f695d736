import QtQuick
import ShuntingYard

// How many layers of earth are left.
Rectangle {
    id: badge

    property int count: 0

    height: width
    visible: count > 0
    radius: width / 2
    color: Theme.plate
    border.color: DigColours.pit
    border.width: 2

    Numeral {
        text: badge.count
        color: Theme.plateInk
        font.pixelSize: Math.max(9, Math.round(badge.width * 0.66))
    }
}
