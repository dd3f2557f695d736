import QtQuick
import ShuntingYard

// A wagon or an engine on this item's origin. Its wheels turn with the ground that it covers.
Toy {
    // Where it is along a track that runs across, in pixels.
    property real travelled: 0
    // The pictures in one turn of its phase, and the wagon lengths in which it makes one.
    property int frames: 3
    property real stride: 0.36
    readonly property int way: Math.abs(heading) > 177 ? -1 : Math.abs(heading) < 3 ? 1 : 0

    phase: Math.abs(Math.floor(way * travelled / unit / stride * frames + 300 * frames) % frames) / frames
    dusk: Theme.trainDusk
}
