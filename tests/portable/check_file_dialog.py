"""Exports progress over an existing file through the system's dialog, which must ask first.

Usage: xvfb-run dbus-run-session /usr/bin/python3 check_file_dialog.py GAME
"""

import pathlib
import subprocess
import tempfile

import pyatspi
from desktop import find, press, running_game, wait_for


def answer(path, button):
    dialog = wait_for(lambda: find("Save a file", pyatspi.ROLE_FILE_CHOOSER), "the system's dialog")
    field = pyatspi.findDescendant(dialog, lambda node: node.getRole() == pyatspi.ROLE_TEXT)
    field.queryEditableText().setTextContents(str(path))
    # Accessibility would wait for the question to be answered.
    subprocess.run("xdotool search --onlyvisible --name 'Save a file' windowfocus --sync key Return", shell=True, check=True)
    question = wait_for(lambda: find("Question", pyatspi.ROLE_ALERT), "the question whether to replace the file")
    assert path.read_text() == "mine", "the file was replaced before the answer"
    press(button, question)
    wait_for(lambda: not find("Question", pyatspi.ROLE_ALERT), "the question to close")


with tempfile.TemporaryDirectory() as folder, running_game():
    mine = pathlib.Path(folder, "mine.json")
    mine.write_text("mine")
    for name in ["Menu", "Settings", "Your progress", "Export"]:
        press(name)
    answer(mine, "Cancel")
    answer(mine, "Replace")
    wait_for(lambda: mine.read_text().startswith("{"), "the export")
    print("It asks before it replaces a file")
