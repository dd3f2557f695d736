import QtQuick
import ShuntingYard

// A puff of steam that swells, drifts and fades.
Rectangle {
    id: puff

    property real age: 1
    property point origin

    function release(at: point): void {
        origin = at;
        ageing.restart();
    }

    x: origin.x - width / 2 + age * width * 0.5
    y: origin.y - height / 2 - age * width * 1.3
    height: width
    radius: width / 2
    scale: 0.45 + age
    opacity: 0.85 * (1 - age)
    visible: age < 1
    color: Theme.steam

    NumberAnimation {
        id: ageing
        target: puff
        property: "age"
        from: 0
        to: 1
        duration: Theme.ms(420)
    }
}
