import ShuntingYard

BarButton {
    readonly property ActionRow row: parent as ActionRow

    width: row?.buttonWidth ?? 0
    height: row?.upright ? row.share : implicitHeight
    labelled: row?.labelled ?? false
}
