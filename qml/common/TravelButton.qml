import ShuntingYard

// Undo or redo; in a replay, a step back or on.
ActionButton {
    property bool forward: false
    property bool replays: false

    objectName: forward ? "redo" : "undo"
    directed: true
    glyph: !replays ? objectName : forward ? "step" : "step-back"
    //: "Step" plays one move of a replay, and "Back" goes one move back.
    text: replays ? (forward ? qsTr("Step") : qsTr("Back")) : forward ? qsTr("Redo") : qsTr("Undo")
}
