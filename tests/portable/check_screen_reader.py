"""Plays the real game through AT-SPI, as a screen reader on Linux does.

Usage: xvfb-run dbus-run-session /usr/bin/python3 check_screen_reader.py GAME
"""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib


def wait_for(condition, what):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := condition():
            return found
        time.sleep(0.05)
    sys.exit(f"gave up waiting for {what}")


def press(name):
    def find():
        return pyatspi.findDescendant(
            pyatspi.Registry.getDesktop(0),
            lambda node: node.name == name and node.getRole() == pyatspi.ROLE_PUSH_BUTTON,
        )

    wait_for(find, name).queryAction().doAction(0)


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


with tempfile.TemporaryDirectory() as home:
    settings = {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    game = subprocess.Popen([sys.argv[1], "--code", "1:1,2", "--language", "en"], env=os.environ | settings)
    try:
        play()
    finally:
        game.terminate()
        game.wait()
