import QtQuick

// A drawing from art/stock, stretched over its item and drawn afresh for each size.
Image {
    property string name
    // Turning blurs a picture that has no pixels to spare, and a small yard can be zoomed.
    readonly property real oversampling: 2

    source: "../art/stock/" + name + ".svg"
    sourceSize.width: Math.ceil(width * oversampling / 32) * 32 + 32
}
