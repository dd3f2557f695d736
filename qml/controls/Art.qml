import QtQuick
import ShuntingYard

// A flat drawing from a game's folder of art, stretched over its item and drawn afresh for each size.
Image {
    required property string folder
    property string name
    // Turning blurs a picture that has no pixels to spare, and a small board can be zoomed.
    property real oversampling: 2
    // A new screen goes through many sizes before it settles, and only the last is worth drawing.
    property bool waiting: Theme.building

    // This ends the binding, so that the next screen does not take the picture away again.
    function stopWaiting(): void {
        if (!waiting) {
            waiting = false;
        }
    }

    source: name === "" || waiting ? "" : `../${folder}/art/${name}.svg`
    sourceSize.width: Math.ceil(width * oversampling / 32) * 32 + 32
    onWaitingChanged: stopWaiting()

    Component.onCompleted: stopWaiting()
}
