pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// How many layers of earth are left.
Rectangle {
    id: badge

    property int count: 0
    // So many of them would come off, if the line in hand were let go.
    property int losing: 0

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

    OnDemand {
        wanted: badge.losing > 0

        Rectangle {
            objectName: "losing"
            x: badge.width - width
            y: badge.height - 2
            width: badge.width * 1.3
            height: badge.height
            radius: height / 2
            color: Theme.due
            border.color: DigColours.pit
            border.width: 2

            Numeral {
                text: "\u200E−" + badge.losing
                color: Theme.plateInk
                font.pixelSize: Math.max(9, Math.round(badge.width * 0.66))
            }
        }
    }
}
