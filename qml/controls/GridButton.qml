import ShuntingYard

// A button that takes an equal share of a ButtonGrid.
PlateButton {
    readonly property ButtonGrid grid: parent as ButtonGrid

    width: grid?.cellWidth ?? 0
    height: grid?.cellHeight ?? 0
}
