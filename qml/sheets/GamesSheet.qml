pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The plain list, for those who would rather not walk.
Sheet {
    id: sheet

    required property GameHost games

    objectName: "gamesSheet"
    title: qsTr("Games")
    offersRules: false
    onAboutToShow: games.refresh()

    ButtonGrid {
        mostColumns: 1

        Repeater {
            model: sheet.games.entries

            GridButton {
                required glyph
                required property string name
                required property string title
                required property string blurb
                required property int stars
                required property string standing

                objectName: "game-" + name
                text: title
                detail: blurb + "\n" + (standing || qsTr("%n star(s)", "", stars))
                chosen: sheet.games.current === name
                onClicked: {
                    sheet.finished();
                    sheet.games.station.enter(name);
                }
            }
        }
    }

    buttons: GridButton {
        objectName: "paste"
        glyph: "paste"
        text: qsTr("Paste a code")
        onClicked: sheet.pasteWanted()
    }
}
