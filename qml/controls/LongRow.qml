import QtQuick
import ShuntingYard

FocusScope {
    required property int row
    readonly property LongList list: parent as LongList

    y: row * (list?.pitch ?? 0)
    width: list?.width ?? 0
    height: list?.rowHeight ?? 0
}
