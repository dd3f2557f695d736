import QtQuick

// All that the window knows of a screen, so that it need not wait for any screen's types.
FocusScope {
    property string title

    // Settles the sizes that would otherwise wait for the next frame.
    function layOut(): void {}
}
