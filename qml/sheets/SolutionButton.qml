import ShuntingYard

GridButton {
    required property GameMenu menu

    function show(): void {
        menu.model.review.showSolution();
    }

    objectName: "showSolution"
    glyph: "route"
    text: qsTr("Solution")
    detail: menu.model.solutionCosts ? qsTr("One star at most") : ""
    enabled: menu.model.hasSolution

    onClicked: {
        show();
        menu.close();
    }
}
