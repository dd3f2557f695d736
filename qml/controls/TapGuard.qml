import QtQuick
import ShuntingYard

// Lies over something that has just appeared, and takes the taps that were meant for what was there.
MouseArea {
    function raise(): void {
        if (Theme.guardTime > 0) {
            timer.restart();
        }
    }

    objectName: "tapGuard"
    z: 100
    // It stays for the whole of a tap that began in time.
    visible: timer.running || pressed

    Timer {
        id: timer
        interval: Theme.guardTime
    }
}
