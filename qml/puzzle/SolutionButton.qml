import ShuntingYard

GridButton {
    required property GameModel model

    objectName: "showSolution"
    glyph: "route"
    text: qsTr("Solution")
    detail: model.status.over ? "" : qsTr("One star at most")
}
