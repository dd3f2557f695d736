import ShuntingYard

// Opens a sheet.
ActionButton {
    required property string page
    required property SheetStack sheets

    objectName: page
    glyph: page
    onClicked: sheets.open(page)
}
