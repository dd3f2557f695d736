"""Starts the real game on a desktop, and works it through AT-SPI."""

import contextlib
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


def find(name, role, within=None):
    return pyatspi.findDescendant(
        within or pyatspi.Registry.getDesktop(0), lambda node: node.name == name and node.getRole() == role
    )


def press(name, within=None):
    wait_for(lambda: find(name, pyatspi.ROLE_PUSH_BUTTON, within), name).queryAction().doAction(0)


@contextlib.contextmanager
def running_game(*flags):
    """The program is the script's first argument."""
    with tempfile.TemporaryDirectory() as home:
        settings = {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        game = subprocess.Popen([sys.argv[1], "--language", "en", *flags], env=os.environ | settings)
        try:
            yield
        finally:
            game.terminate()
            game.wait()
