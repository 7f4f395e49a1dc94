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
      - let: now = format("${map.name}, control ${has_control}, ${rpg.items.potion.owned} potions")
      - if: now != self.told
        then:
          - set: self.told = now
          - log: ${now}
      - if: self.still == 30
        then:
          - log: stopped in column ${floor(player.x / 16)}
"""

# Places in the editor's window.
NEW_MAP, BATH, YARD, THINGS_LAYER = (28, 506), (60, 202), (60, 222), (70, 586)
RESTART, START = (700, 52), (456, 148)
PAINT, WALLS, SHEET_BUTTON = (650, 210), (700, 210), (660, 236)
NEW_EVENT, DOOR_TO, FIRST_VALUE = (655, 210), (725, 210), (780, 256)
POND, GRASS, TREE, FLOOR = (678, 300), (638, 399), (757, 399), (655, 433)
ROOF, FRONT, DOOR = (638, 416), (808, 416), (825, 416)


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

    def play(self, key, until):
        """Holds a key, and presses Z until the game has logged that line."""
        def press():
            return self.player.take_line(until) or self.xdotool("key", "--delay", 100, "z")
        self.xdotool("keydown", key)
        wait_for(press, lambda: f"{until!r} in {self.player.lines()}")
        self.xdotool("keyup", key)

    def test_two_maps_with_a_pond_a_sign_a_chest_and_a_door(self):
        self.answer(NEW_MAP, "yard")
        self.written("yard:")
        self.answer(SHEET_BUTTON, "pond")
        self.written("autotile: wolf")
        self.answer(SHEET_BUTTON, "sheet")
        self.written("sheet.png")
        self.paint(GRASS, "f", (0, 0))
        self.click(THINGS_LAYER)
        self.paint(POND, "r", (2, 10), (8, 13))
        self.paint(TREE, "b", (0, 0), (19, 0))
        self.paint(ROOF, "r", (11, 4), (15, 6))
        self.paint(FRONT, "b", (11, 7), (15, 7))
        self.paint(DOOR, "b", (11, 7))
        self.click(WALLS)
        self.click(POND)
        self.written("solid: 0")
        self.click(PAINT)
        self.click(START)
        self.click(cell(5, 7))
        self.written("map: yard")
        self.picture("editor")

        self.answer(NEW_MAP, "bath")
        self.written("bath:")
        self.paint(FLOOR, "f", (0, 0))
        self.click(THINGS_LAYER)
        self.paint(POND, "r", (9, 3), (14, 11))
        self.click(YARD)
        self.xdotool("key", "v")
        self.place("rpg.sign", (5, 6))
        self.answer(FIRST_VALUE, "Bath: 2nd door # on the right")
        self.written("Bath: 2nd door")
        self.place("rpg.chest", (4, 7))
        potions = self.text().count("potion")
        self.answer(FIRST_VALUE, "potion")
        self.written("potion", potions + 1)
        self.picture("editor-events")
        self.place("rpg.door", (11, 7))
        self.click(DOOR_TO)
        self.click(BATH)
        self.click(cell(3, 7))
        self.written("map: bath")
        self.wolfling("check", self.game)

        self.click(RESTART)
        self.desktop.focus("^quest")
        self.play("z", "yard, control true")
        self.play("Up", "yard, control false")
        self.play("Left", "yard, control true, 1 potions")
        self.play("Right", "bath, control true")
        self.play("Right", "stopped in column 8")


unittest.main()
