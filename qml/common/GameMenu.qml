import QtQuick
import ShuntingYard

// A game's own buttons, over those that every menu has.
Sheet {
    id: sheet

    default property alias choices: own.data

    objectName: "menuSheet"
    widest: 560

    body: [
        ButtonGrid {
            id: own
            mostColumns: 2
        },
        Rule {},
        ShellButtons {
            onPageWanted: name => sheet.pageWanted(name)
        }
    ]
}
