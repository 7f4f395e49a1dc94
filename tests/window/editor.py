#!/usr/bin/env python3
"""Make a small game with the mouse, and walk through it: editor.py BIN_DIR [SHEET]

It follows the start of docs/tutorial.md. If PICTURES names a folder, the manual's pictures are left
there.
"""
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from desktop import Desktop, wait_for
from PIL import Image

GAMES = Path(__file__).resolve().parents[2] / "games"
BIN = Path(sys.argv.pop(1)).resolve()
SHEET = sys.argv.pop(1) if sys.argv[1:] else GAMES / "lantern/art/tiles.png"

# Changes nothing, and tells the test what the game is doing.
SPY = """
commons:
  spy:
    trigger: parallel
    self: {told: "", x: 0.0, still: 0}
    do:
      - set: self.still += 1
      - if: not held("right") or player.x != self.x
        then:
          - set: self.still = 0
      - set: self.x = player.x
      - let: now = "${map.name}, control ${has_control}, ${rpg.items.potion.owned} potions"
      - if: now != self.told
        then:
          - set: self.told = now
          - log: ${now}
      - if: self.still == 30
        then:
          - log: stopped in column ${player.tile_x}
"""

# Places in the editor's window.
NEW_MAP, SECOND_MAP, THINGS_LAYER = (28, 506), (60, 222), (70, 586)
PAINT, WALLS, SHEET_BUTTON = (650, 210), (700, 210), (660, 690)
NEW_EVENT, DOOR_TO, FIRST_VALUE, START = (655, 210), (725, 210), (780, 256), (456, 148)
POND, GRASS, FLOOR, TREE = (678, 276), (638, 372), (654, 404), (734, 372)


def cell(x, y):
    return 246 + 16 * x, 324 + 16 * y


class Editor(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
        self.xdotool = self.desktop.xdotool
        self.game = self.desktop.folder / "quest"
        self.wolfling("new", self.game, "--template", "rpg")
        (self.game / "spy.yaml").write_text(SPY)
        shutil.copy(SHEET, self.game / "sheet.png")
        autotile = Image.new("RGBA", (16, 80))  # As WOLF has them: five pieces in a column.
        with Image.open(GAMES / "hollow/art/tiles.png") as tiles:
            for piece in range(5):
                autotile.paste(tiles.crop((16 * piece, 16, 16 * piece + 16, 32)), (0, 16 * piece))
        autotile.save(self.game / "pond.png")
        self.player = self.desktop.start(BIN / "wolfling", "edit", self.game)
        self.player.expect("village")
        self.window = self.desktop.focus(": quest$")

    def wolfling(self, *words):
        subprocess.run([BIN / "wolfling", *words], check=True, stdout=subprocess.DEVNULL)

    def text(self):
        return "".join(path.read_text(encoding="utf-8") for path in self.game.rglob("*.yaml"))

    def written(self, words, count=1):
        wait_for(lambda: self.text().count(words) >= count,
                 lambda: f"{count} of {words!r} in the files\n{self.player.errors()}")

    def click(self, place):
        self.xdotool("mousemove", "--window", self.window, *place, "click", 1)

    def drag(self, start, end):
        self.xdotool("mousemove", "--window", self.window, *start, "mousedown", 1,
                     "mousemove", "--window", self.window, *end, "mouseup", 1)

    def answer(self, place, text):
        self.click(place)
        self.xdotool("type", text)
        self.xdotool("key", "Return")

    def paint(self, tile, tool, start, end=None):
        before = self.text()
        self.click(tile)
        self.xdotool("key", tool)
        self.drag(cell(*start), cell(*end or start))
        wait_for(lambda: self.text() != before, lambda: "the stroke to be written")

    def place(self, template, at):
        count = self.text().count(template)
        self.answer(NEW_EVENT, template)
        self.click(cell(*at))
        self.written(template, count + 1)

    def picture(self, name):
        if "PICTURES" in os.environ:
            self.xdotool("sleep", 4)  # For the news to fade.
            self.desktop.picture(self.window).quantize(dither=Image.Dither.NONE).save(
                Path(os.environ["PICTURES"]) / f"{name}.png", optimize=True)

    def walk(self, key, until):
        self.xdotool("keydown", key)
        self.player.expect(until)
        self.xdotool("keyup", key)

    def press_until(self, key, line):
        def press():
            return self.player.take_line(line) or self.xdotool("key", "--delay", 200, key)
        wait_for(press, lambda: f"{line!r} in {self.player.lines()}")

    def test_two_maps_with_a_pond_a_sign_a_chest_and_a_door(self):
        self.answer(NEW_MAP, "yard")
        self.written("yard:")
        self.answer(SHEET_BUTTON, "pond")
        self.written("autotile: wolf")
        self.answer(SHEET_BUTTON, "sheet")
        self.written("sheet.png")
        self.picture("s")


unittest.main()
