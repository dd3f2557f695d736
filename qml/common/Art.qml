import QtQuick

// A drawing from a folder of art, stretched over its item and drawn afresh for each size.
Image {
    property string folder: "stock"
    property string name
    // Turning blurs a picture that has no pixels to spare, and a small board can be zoomed.
    readonly property real oversampling: 2

    source: name === "" ? "" : "../art/" + folder + "/" + name + ".svg"
    sourceSize.width: Math.ceil(width * oversampling / 32) * 32 + 32
}
