import QtQuick
import ShuntingYard

// What every game's screen is given.
QtObject {
    required property GameHost games
    required property GameSettings settings
    required property LanguageChoice language
    required property Notices notices
    required property ProgressKeeper progress
}
