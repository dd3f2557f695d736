import ShuntingYard

BarButton {
    readonly property ActionRow row: parent as ActionRow

    width: row?.uneven ? Math.floor(Math.max(Theme.touch, labelWidth + 4) + row.slack / row.count) : row?.buttonWidth ?? 0
    height: row?.upright ? row.share : implicitHeight
    labelled: row?.labelled ?? false
}
