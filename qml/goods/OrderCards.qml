pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// One order: where it stands, and its wagons from the far end. A train has its engine after them.
Column {
    id: order

    required property GoodsRails rails
    required property string letters
    property alias title: heading.text
    property bool isTrain: false
    property real largest: 130 * Theme.textScale
    property real least: 58 * Theme.textScale
    readonly property int count: letters.length + (isTrain ? 1 : 0)
    readonly property real cardWidth: Math.floor(Math.max(least, Math.min(largest, (width + 4) / Math.max(1, count) - 4)))

    spacing: 4

    Words {
        id: heading
        width: order.width
        font.bold: true
    }

    Flow {
        width: order.width
        spacing: 4
        LayoutMirroring.enabled: false
        LayoutMirroring.childrenInherit: true

        Repeater {
            model: order.letters.length

            WagonCard {
                required property int index

                objectName: "orderCard" + index
                width: order.cardWidth
                letter: order.letters.charAt(index)
                rails: order.rails

                Accessible.role: Accessible.Graphic
                Accessible.name: letter
            }
        }

        Toy {
            width: order.cardWidth
            height: Math.round(width * 0.68)
            visible: order.isTrain
            name: "engine"
            variant: Theme.engine
            heading: 180
            shadow: false
        }
    }
}
