import ShuntingYard

// Opens a sheet.
ActionButton {
    required property string page
    required property SheetStack sheets

    objectName: page
    glyph: page
    text: page === "rules" ? qsTr("Rules") : qsTr("Menu")
    onClicked: sheets.open(page)
}
