import QtQuick

// What a button of the action bar does while a game has another use for it.
QtObject {
    required property string name
    required property string glyph
    required property string text

    signal triggered
}
