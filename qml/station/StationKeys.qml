import QtQuick
import ShuntingYard

// The arrow keys walk for as long as they are held.
GameKeys {
    required property StationModel station
    // A bit for each of left, up, right and down.
    property int held: 0

    signal steered

    function back(): bool {
        return station.halt();
    }

    function proceed(): void {
        station.enter(station.bound || station.doorHere);
    }

    function steer(): void {
        const across = (held >> 2 & 1) - (held & 1);
        const down = (held >> 3 & 1) - (held >> 1 & 1);
        if (Theme.pace > 0) {
            station.steer(across, down);
        } else if (across !== 0 || down !== 0) {
            station.walkTo(Qt.point(station.master.position.x + 60 * across, station.master.position.y + 40 * down));
        }
    }

    function hold(event: KeyEvent, pressed: bool): bool {
        if (event.key < Qt.Key_Left || event.key > Qt.Key_Down) {
            return false;
        }
        const bit = 1 << (event.key - Qt.Key_Left);
        if (pressed) {
            held |= bit;
            steered();
            steer();
        } else if (!event.isAutoRepeat) {
            held &= ~bit;
            steer();
        }
        return true;
    }

    function releaseAll(): void {
        held = 0;
        steer();
    }

    function handleOwn(event: KeyEvent, letter: string): bool {
        return hold(event, true);
    }
}
