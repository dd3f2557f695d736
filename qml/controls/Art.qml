import QtQuick
import ShuntingYard

// A drawing from a folder of art, stretched over its item and drawn afresh for each size.
Image {
    property string folder: "stock"
    // It may begin with another folder.
    property string name
    // Turning blurs a picture that has no pixels to spare, and a small board can be zoomed.
    property real oversampling: 2
    // A new screen goes through many sizes before it settles, and only the last is worth drawing.
    property bool waiting: Theme.building

    // The railway's drawings are shared, and each game keeps its own.
    function address(): string {
        const [owner, file] = name.includes("/") ? name.split("/") : [folder, name];
        return owner === "stock" || owner === "props" ? `../art/${owner}/${file}.svg` : `../${owner}/art/${file}.svg`;
    }

    // This ends the binding, so that the next screen does not take the picture away again.
    function stopWaiting(): void {
        if (!waiting) {
            waiting = false;
        }
    }

    source: name === "" || waiting ? "" : address()
    sourceSize.width: Math.ceil(width * oversampling / 32) * 32 + 32
    onWaitingChanged: stopWaiting()

    Component.onCompleted: stopWaiting()
}
