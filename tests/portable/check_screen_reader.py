"""Plays the real game through AT-SPI, as a screen reader on Linux does.

Usage: xvfb-run dbus-run-session /usr/bin/python3 check_screen_reader.py GAME
"""

import pyatspi
from desktop import press, running_game, wait_for


def play():
    heard = []

    def listen(event):
        if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            heard.extend(event.source.name.splitlines())

    pyatspi.Registry.registerEventListener(listen, "object:state-changed:showing")
    for name, answer in [
        ("Wagon 2", "Wagon 2 picked up"),
        ("Departure", "Wagon 1 must leave before 2"),
        ("Arrival", "Wagon 2 picked up"),
        ("Siding 1", "Wagon 2 is in siding 1"),
        ("Undo", "Wagon 2 is on the arrival track"),
    ]:
        heard.clear()
        press(name)
        wait_for(lambda: answer in heard, answer)
        print(f"{name}: {answer}")


with running_game("--code", "1:1,2"):
    play()
