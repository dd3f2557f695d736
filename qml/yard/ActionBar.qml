pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The buttons that are always at hand. They show their names if all of them fit.
Row {
    id: bar

    required property YardModel yard
    required property real room
    property bool fillsRoom: false
    readonly property real widestLabel: Math.max(undo.labelWidth, redo.labelWidth,
                                                 restart.labelWidth, rules.labelWidth,
                                                 menu.labelWidth) + Theme.gap
    readonly property real share: room / children.length
    readonly property bool labelled: widestLabel <= share

    signal rulesWanted
    signal menuWanted

    component Action: BarButton {
        width: bar.fillsRoom ? bar.share
                             : Math.max(Theme.touch, Math.min(bar.share, bar.widestLabel + Theme.margin))
        labelled: bar.labelled
    }

    Action {
        id: undo
        objectName: "undo"
        glyph: "undo"
        text: qsTr("Undo")
        enabled: bar.yard.canUndo
        onClicked: bar.yard.undo()
    }

    Action {
        id: redo
        objectName: "redo"
        glyph: "redo"
        text: qsTr("Redo")
        enabled: bar.yard.canRedo
        onClicked: bar.yard.redo()
    }

    Action {
        id: restart
        objectName: "restart"
        glyph: "restart"
        text: qsTr("Restart")
        enabled: bar.yard.moves > 0 && bar.yard.phase !== YardModel.Ended
        onClicked: bar.yard.restart()
    }

    Action {
        id: rules
        objectName: "rules"
        glyph: "rules"
        text: qsTr("Rules")
        onClicked: bar.rulesWanted()
    }

    Action {
        id: menu
        objectName: "menu"
        glyph: "menu"
        text: qsTr("Menu")
        onClicked: bar.menuWanted()
    }
}
