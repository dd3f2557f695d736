pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The plain list, for those who would rather not walk.
Sheet {
    id: sheet

    required property Games games

    objectName: "gamesSheet"
    title: qsTr("Games")
    offersRules: false

    ButtonGrid {
        mostColumns: 1

        Repeater {
            model: ["yard", "arrow-maze", "nodes", "dig-site"]

            GridButton {
                required property string modelData

                objectName: "game-" + modelData
                glyph: Catalogue.glyphOf(modelData)
                text: Catalogue.titleOf(modelData)
                detail: Catalogue.blurbOf(modelData) + "\n" + qsTr("%n star(s)", "", sheet.games.starsOf(modelData))
                chosen: sheet.games.current === modelData
                onClicked: {
                    sheet.finished();
                    sheet.games.current = modelData;
                }
            }
        }

        GridButton {
            objectName: "game-daily"
            glyph: Catalogue.glyphOf("daily")
            text: Catalogue.titleOf("daily")
            detail: sheet.games.yard.records.todaysStanding
            onClicked: {
                sheet.finished();
                sheet.games.station.enter("daily");
            }
        }
    }
}
