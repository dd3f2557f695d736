import QtQuick

// Steps through a replay by itself. A game gives the steps, and may start it in its own way.
Timer {
    function toggle(): void {
        running = !running;
    }

    repeat: true
}
