"""`run --gif` and `map` show what a screenshot shows."""
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageSequence

from tool import ROOT, output_of, wolfling

YARD = """
screen: [32, 32]
start: {map: yard, at: [1, 1]}
player: {sprite: "#ffffff", movement: {kind: free}}
tilesets:
  plain:
    tiles: {".": {color: "#004000"}, "#": {color: "#808080"}}
maps:
  yard:
    tileset: plain
    layers:
      - rows: |
          #.......
          ........
          ........
          .......#
    events:
      chest: {at: [5, 2], sprite: "#ff0000"}
      ghost: {at: [3, 2], sprite: "#0000ff", when: frame > 100}
"""


class Pictures(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / "game.yaml").write_text(YARD)

    def open(self, name):
        picture = Image.open(self.folder / name)
        self.addCleanup(picture.close)
        return picture

    def last_of_gif(self, *words):
        output_of("run", *words, "--gif", self.folder / "a.gif",
                  "--screenshot", self.folder / "a.png")
        gif = self.open("a.gif")
        milliseconds = sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif))
        return gif.convert("RGB"), self.open("a.png").convert("RGB"), milliseconds

    def test_gif_ends_as_the_game_does_and_keeps_its_time(self):
        game = ROOT / "games/tomato"
        gif, screenshot, milliseconds = self.last_of_gif(
            game, "--input", game / "runs/demo.txt", "--frames", 90, "--scale", 3)
        self.assertEqual(gif.tobytes(), screenshot.resize((384, 384), Image.NEAREST).tobytes())
        self.assertEqual(milliseconds, 3000)
        self.assertGreater(self.open("a.gif").n_frames, 30)

    def test_gif_of_a_still_game_is_one_picture(self):
        self.assertEqual(self.last_of_gif(self.folder, "--frames", 60)[2], 1000)
        self.assertEqual(self.open("a.gif").n_frames, 1)

    def test_gif_of_many_colours_stays_near_them(self):
        shades = Image.new("RGB", (32, 32))
        shades.putdata([(x * 8, y * 8, 100) for y in range(32) for x in range(32)])
        shades.save(self.folder / "shades.png")
        (self.folder / "game.yaml").write_text(
            "screen: [32, 32]\nplayer: {on_start: [{show: all, image: shades.png}]}")
        gif, screenshot, _ = self.last_of_gif(self.folder, "--frames", 1)
        self.assertEqual(screenshot.tobytes(), shades.tobytes())
        self.assertLess(max(abs(a - b) for a, b in zip(gif.tobytes(), shades.tobytes())), 32)

    def test_gif_of_nothing_is_refused(self):
        result = wolfling("run", self.folder, "--frames", 0, "--gif", self.folder / "a.gif")
        self.assertEqual(result.returncode, 1)
        self.assertFalse((self.folder / "a.gif").exists())

    def test_plain_map_is_all_of_it_as_a_new_game_finds_it(self):
        output_of("map", self.folder, "yard", "--plain", "-o", self.folder / "a.png")
        picture = self.open("a.png").convert("RGB")
        self.assertEqual(picture.size, (128, 64))
        cells = [picture.getpixel((x * 16, y * 16))
                 for x, y in [(0, 0), (7, 3), (1, 1), (5, 2), (3, 2)]]
        self.assertEqual(cells, [(128,) * 3, (128,) * 3, (255,) * 3, (255, 0, 0), (0, 64, 0)])

    def test_map_marks_events_that_are_there_and_those_that_are_not(self):
        output_of("map", self.folder, "yard", "-o", self.folder / "a.png")
        picture = self.open("a.png").convert("RGB")
        left, top = picture.width - 128, picture.height - 64
        edges = [picture.getpixel((left + x * 16, top + 2 * 16 + 8)) for x in (5, 3)]
        self.assertEqual(edges, [(255, 224, 64), (192, 192, 192)])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
