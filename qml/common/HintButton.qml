import ShuntingYard

// Asks for a hint; in a replay, plays and pauses it.
ActionButton {
    property bool replays: false
    property bool playing: false

    objectName: replays ? "playPause" : "hint"
    glyph: !replays ? "hint" : playing ? "pause" : "play"
    //: "Play" starts a replay.
    text: !replays ? qsTr("Hint") : playing ? qsTr("Pause") : qsTr("Play", "replay")
}
