import QtQuick
import ShuntingYard

// A TapGuard only round the tap that brought its parent into sight. A tap elsewhere is meant for what is new.
TapGuard {
    // Where its parent lies in the window.
    required property point origin
    property point tap

    function guardLastTap(): void {
        if (PlayerInput.tappedWithin(Theme.guardTime)) {
            tap = PlayerInput.lastTap;
            raise();
        }
    }

    x: tap.x - origin.x - Theme.touch
    y: tap.y - origin.y - Theme.touch
    width: 2 * Theme.touch
    height: width
}
