import ShuntingYard

GridButton {
    required property GameMenu menu

    objectName: "openDaily"
    glyph: "sun"
    chosen: menu.model.daily.inPlay
    detail: menu.model.daily.summary

    onClicked: {
        menu.model.daily.openToday();
        menu.close();
    }
}
