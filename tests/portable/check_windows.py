"""Installs the Windows packages under Wine, and plays the game by real keys and mouse.

Usage: xvfb-run python3 check_windows.py BUILD PICTURES, with WINEPREFIX and USER set.
"""

import json
import os
import pty
import shutil
import subprocess
import sys
import time
import unittest
import zipfile
from contextlib import contextmanager
from pathlib import Path

BUILD, PICTURES = (Path(sys.argv.pop(1)).resolve() for _ in range(2))
DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
INSTALLED = DRIVE / "Program Files/Shunting Yard"
GAME = INSTALLED / "bin/shunting-yard.exe"
SAVES = DRIVE / "users" / os.environ["USER"] / "AppData/Roaming/shunting-yard"
UNDO_BUTTON = (939, 28)


def run(*command):
    command = [str(word) for word in command]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=120).stdout


def wait_for(condition, what):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.2)
    return found


def cursor_of(save):
    try:
        content = json.loads((SAVES / f"{save}.json").read_text())["content"]
    except FileNotFoundError:
        return None
    return (content["games"][0]["game"] if "games" in content else content)["cursor"]


class Window:
    def __init__(self):
        search = ["xdotool", "search", "--onlyvisible", "--name", "Shunting Yard"]
        found = wait_for(lambda: subprocess.run(search, capture_output=True, text=True).stdout, "a window")
        self.id = found.split()[-1]
        run("xdotool", "windowfocus", "--sync", self.id)
        time.sleep(2)

    def press(self, *keys):
        for key in keys:
            run("xdotool", "key", key)
            time.sleep(0.4)

    def click(self, x, y):
        run("xdotool", "mousemove", "--window", self.id, x, y, "sleep", 0.2, "click", 1)

    def title(self):
        return run("xdotool", "getwindowname", self.id)

    def colours(self, name):
        time.sleep(1.5)
        run("import", "-window", self.id, PICTURES / f"{name}.png")
        return int(run("identify", "-format", "%k", PICTURES / f"{name}.png"))


@contextmanager
def playing(*arguments):
    game = subprocess.Popen(["wine", GAME, *arguments])
    try:
        yield Window()
    finally:
        # Without /f, this asks the window to close.
        run("wine", "taskkill", "/im", GAME.name)
        status = game.wait(30)
    assert status == 0, status


class Windows(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        PICTURES.mkdir(parents=True, exist_ok=True)
        # The installer removes an earlier copy itself, and stops if its uninstaller is gone.
        shutil.rmtree(SAVES, ignore_errors=True)
        (installer,) = BUILD.glob("*-windows.exe")
        run("wine", installer, "/S")

    def test_the_packages_hold_the_programs_and_licences(self):
        (archive,) = BUILD.glob("*-windows.zip")
        zipped = {name.split("/", 1)[1] for name in zipfile.ZipFile(archive).namelist()}
        for name in ("bin/shunting-yard.exe", "bin/shunting-yard-cli.exe", "LICENSE.txt", "licences/LGPL-3.0.txt"):
            self.assertIn(name, zipped)
            self.assertTrue((INSTALLED / name).exists(), name)
        self.assertTrue(list(DRIVE.glob("**/Start Menu/**/Shunting Yard.lnk")))

    def test_it_has_an_icon_and_a_version_and_no_console(self):
        self.assertIn("(Windows GUI)", run("x86_64-w64-mingw32-objdump", "-p", GAME))
        resources = run("wrestool", "--list", GAME)
        self.assertIn("type=group_icon", resources)
        self.assertIn("type=version", resources)

    def test_it_prints_to_the_console_that_started_it(self):
        for argument, words in (("--help", "--language"), ("--game=Zoë", 'no game "Zoë"')):
            ours, theirs = pty.openpty()
            command = ["wine", "cmd", "/c", GAME.name, argument]
            subprocess.run(command, cwd=GAME.parent, stdin=theirs, stdout=theirs, stderr=theirs, timeout=60)
            os.set_blocking(ours, False)
            # The console draws a space by moving its cursor.
            self.assertIn(words, os.read(ours, 1 << 16).decode().replace("\x1b[1C", " "))

    def test_each_game_is_drawn_played_and_kept(self):
        for game, save, keys in (
            ("yard", "yard-run", ["a", "1"]),
            ("goods-yard", "goods-line", ["2", "space"]),
            ("arrow-maze", "maze-game", ["Down", "space"]),
            ("nodes", "nodes-set", ["h", "Return"]),
            ("dig-site", "dig-set", ["h", "Return"]),
        ):
            with self.subTest(game):
                with playing("--game", game, "--language", "en") as window:
                    window.press(*keys)
                    wait_for(lambda: cursor_of(save), "the move to be saved")
                    self.assertGreater(window.colours(game), 1000)
                made = cursor_of(save)
                with playing("--language", "en") as window:
                    window.click(*UNDO_BUTTON)
                    wait_for(lambda: cursor_of(save) == made - 1, "the move to be taken back")

    def test_the_station_and_other_scripts_are_drawn(self):
        with playing("--game", "station") as window:
            self.assertGreater(window.colours("station"), 1000)
        for language, level in (("ar", "المستوى"), ("ja", "レベル")):
            with playing("--level", "3", "--language", language) as window:
                self.assertIn(level, window.title())
                window.press("m")
                self.assertGreater(window.colours(language), 1000)


if __name__ == "__main__":
    unittest.main()
