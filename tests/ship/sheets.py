"""Art as it is downloaded: character sheets, autotiles, Aseprite's exports, GIFs and colour keys.

Each cell of a test's sheet has its column and row as its colour, so a screenshot tells which shows.
"""
import json
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageSequence

from tool import wolfling

GROUND = (48, 64, 96)
RED, GREEN, BLUE = (240, 16, 16), (16, 240, 16), (16, 16, 240)
MARK = 201

FIELD = """
screen: [72, 72]
tile: 8
start: {map: field, at: [4, 4]}
tilesets: {air: {tiles: {".": {}}}}
maps: {field: {tileset: air, layers: [{rows: ROWS}]}}
""".replace("ROWS", str(["." * 9] * 9))


def sheet(columns, rows, cell=2):
    image = Image.new("RGB", (columns, rows))
    image.putdata([(x, y, MARK) for y in range(rows) for x in range(columns)])
    return image.resize((columns * cell, rows * cell), Image.NEAREST)


class Game(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, game):
        (self.folder / "game.yaml").write_text("background: '#304060'\n" + game)

    def shot(self, frames=1):
        path = self.folder / "shot.png"
        run = wolfling("run", self.folder, "--frames", frames, "--screenshot", path)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return Image.open(path).convert("RGB")

    def cell(self, frames=1):
        """The one cell of a sheet that is on the screen."""
        [cell] = {pixel[:2] for pixel in self.shot(frames).getdata() if pixel[2] == MARK}
        return cell

    def assert_reports(self, *texts):
        said = wolfling("check", self.folder).stderr
        for text in texts:
            self.assertIn(text, said)

    def show(self, keys, rest=""):
        self.write(f"screen: [16, 16]\n{rest}\ncommons:\n"
                   f"  go: {{trigger: auto, do: [{{show: p, at: [0, 0], {keys}}}, wait: 999]}}")


class Characters(Game):
    def walk(self, sprite, step):
        self.write(FIELD + f"sprites: {{a: {sprite}}}\n"
                   "player: {sprite: a, movement: {kind: grid, speed: 0.25}}\ncommons:\n"
                   f"  go: {{trigger: auto, do: [{{move: player, route: [{step}]}}, wait: 999]}}")

    def test_each_layout_stands_and_walks_on_its_own_cells(self):
        for name, size, keys, row, standing, walking in (
                ("a", (3, 4), "wolf_4", 1, 1, [1, 0, 1, 2]),
                ("a", (10, 4), "wolf_8, patterns: 5", 1, 2, [2, 1, 0, 1]),
                ("aT", (8, 4), "wolf_8", 1, 0, [2, 1, 2, 3]),
                ("aTX", (6, 4), "wolf_4", 1, 1, [4, 3, 4, 5]),
                ("a", (12, 8), "rpg_maker, character: 6", 5, 7, [7, 6, 7, 8]),
                ("a", (4, 4), "rpg_maker_xp", 1, 0, [0, 1, 2, 3]),
                ("a", (12, 8), "rpg_maker_2000", 3, 1, [1, 0, 1, 2])):
            with self.subTest(name=name, keys=keys):
                sheet(*size).save(self.folder / f"{name}.png")
                self.walk(f"{{image: {name}.png, layout: {keys}}}", "left")
                self.assertEqual([self.cell(frame) for frame in (4, 12, 20, 28, 68)],
                                 [(column, row) for column in walking + [standing]])

    def test_diagonal_pictures_show_only_while_walking_diagonally(self):
        sheet(6, 4).save(self.folder / "a.png")
        for row, step in enumerate(("down_left", "down_right", "up_left", "up_right")):
            self.walk("{image: a.png, layout: wolf_8}", step)
            self.assertEqual(self.cell(4), (4, row))
        self.assertEqual(self.cell(99)[0], 1)

    def test_scale_enlarges_an_actor_about_its_feet(self):
        sheet(1, 1).save(self.folder / "a.png")
        self.write(FIELD + "sprites: {a: {image: a.png, scale: 3}}\nplayer: {sprite: a}")
        shown = self.shot().getchannel("B").point(lambda blue: blue == MARK)
        self.assertEqual(shown.getbbox(), (33, 34, 39, 40))

    def test_a_sheet_of_another_layout_is_named(self):
        sheet(4, 4).save(self.folder / "a.png")
        self.write("sprites: {a: {image: a.png, layout: wolf_8}}")
        self.assert_reports("game.yaml:2:", "8 x 8 pixels", "6 x 4 cells")

    def test_a_grid_with_a_time_for_each_cell(self):
        sheet(3, 1).save(self.folder / "a.png")
        self.show("sprite: a", "sprites: {a: {image: a.png, grid: [3, 1], frames: [4, 20, 4]}}")
        self.assertEqual([self.cell(frame)[0] for frame in (2, 7, 22, 27, 31)], [0, 1, 1, 2, 0])
        self.write("sprites: {a: {image: a.png, grid: [3, 1], frames: [4, 20]}}")
        self.assert_reports("list of times is 2 long")


class Autotiles(Game):
    ROWS = ["     ", " ### ", " ### ", " ##  ", "     "]

    def draw(self, tile, rest=""):
        self.write(f"screen: [20, 20]\ntile: 4\nstart: {{map: m, at: [0, 0]}}\n{rest}\n"
                   "player: {sprite: '#00000000'}\n"
                   f"tilesets: {{t: {{tiles: {{'#': {{{tile}}}}}}}}}\n"
                   f"maps: {{m: {{tileset: t, layers: [{{rows: {self.ROWS}}}]}}}}")

    def quarters(self, x, y, frames=1):
        """Which half cells of the sheet make up a cell of the map."""
        shot = self.shot(frames)
        return [shot.getpixel((4 * x + dx, 4 * y + dy))[:2] for dy in (0, 2) for dx in (0, 2)]

    def test_each_layout_gives_corners_and_middles(self):
        for kind, size, corner, inside in (
                ("wolf", (2, 10),
                 [(0, 0), (1, 4), (0, 3), (1, 9)], [(0, 8), (1, 8), (0, 9), (1, 7)]),
                ("rpg_maker", (4, 6),
                 [(0, 2), (1, 2), (0, 3), (1, 3)], [(2, 4), (1, 4), (2, 3), (3, 1)]),
                ("rpg_maker_wall", (4, 4),
                 [(0, 0), (1, 0), (0, 1), (1, 1)], [(2, 2), (1, 2), (2, 1), (1, 1)]),
                ("rpg_maker_waterfall", (4, 2),
                 [(0, 0), (1, 0), (0, 1), (1, 1)], [(2, 0), (1, 0), (2, 1), (1, 1)]),
                ("rpg_maker_xp", (6, 8),
                 [(0, 2), (3, 2), (0, 5), (3, 5)], [(2, 4), (3, 4), (2, 5), (5, 1)])):
            with self.subTest(kind=kind):
                sheet(2 * size[0], size[1]).save(self.folder / "a.png")
                self.draw(f"image: a.png, autotile: {kind}")
                self.assertEqual(self.quarters(1, 1), corner)
                self.assertEqual(self.quarters(2, 2), inside)
                self.assertEqual(self.quarters(1, 1, 20), [(x + size[0], y) for x, y in corner])

    def test_tiled_joins_as_a_text_map_does_after_set_tile(self):
        sheet(8, 6).save(self.folder / "a.png")
        change = ("commons: {go: {trigger: auto, "
                  "do: [{set_tile: sea, at: [3, 3], layer: '0'}, wait: 999]}}")
        self.draw("name: sea, image: a.png, autotile: rpg_maker", change)
        self.assertEqual(self.quarters(2, 2, 20)[3], (5, 3))
        wanted = self.shot(20).tobytes()
        properties = [{"name": "autotile", "value": "rpg_maker"}, {"name": "name", "value": "sea"}]
        size = {"tilewidth": 4, "tileheight": 4}
        (self.folder / "m.tmj").write_text(json.dumps({
            "orientation": "orthogonal", "width": 5, "height": 5, **size,
            "tilesets": [{"firstgid": 1, "name": "t", "image": "a.png", **size,
                          "tiles": [{"id": 0, "properties": properties}]}],
            "layers": [{"type": "tilelayer", "name": "0", "width": 5, "height": 5,
                        "data": [int(mark == "#") for mark in "".join(self.ROWS)]}]}))
        self.write(f"screen: [20, 20]\ntile: 4\nstart: {{map: m, at: [0, 0]}}\n{change}\n"
                   "player: {sprite: '#00000000'}\nmaps: {m: {file: m.tmj}}")
        self.assertEqual(self.shot(20).tobytes(), wanted)

    def test_a_small_tile_is_named_until_it_is_stretched(self):
        sheet(2, 10, cell=1).save(self.folder / "a.png")
        self.draw("image: a.png, autotile: wolf")
        self.assert_reports("small-tile", "smaller pictures: `#`", "2 x 2 pixels")
        self.draw("image: a.png, autotile: wolf, stretch: true")
        self.assertEqual(self.quarters(2, 2), [(0, 8), (1, 8), (0, 9), (1, 7)])

    def test_a_block_must_fit_its_image(self):
        sheet(4, 6).save(self.folder / "a.png")
        self.draw("image: a.png, autotile: wolf")
        self.assert_reports("8 x 12 pixels", "1 x 5 square cells")
        self.draw("image: a.png, autotile: rpg_maker, index: 1")
        self.assert_reports("past the edge")


class Aseprite(Game):
    def export(self, tags, as_hash=False):
        """Each frame is trimmed from 8 x 8 to 2 x 2, and the second lasts the longest."""
        sheet(4, 1).save(self.folder / "a.png")
        frames = [{"frame": {"x": 2 * i, "y": 0, "w": 2, "h": 2}, "sourceSize": {"w": 8, "h": 8},
                   "spriteSourceSize": {"x": i, "y": 5, "w": 2, "h": 2},
                   "duration": 200 if i == 1 else 100} for i in range(4)]
        data = {"frames": dict(enumerate(frames)) if as_hash else frames,
                "meta": {"image": "C:\\art\\a.png", "frameTags": tags}}
        (self.folder / "a.json").write_text(json.dumps(data), encoding="utf-8-sig")

    def test_frames_keep_their_times_and_places(self):
        self.export([], as_hash=True)
        self.show("sprite: a", "sprites: {a: a.json}")
        self.assertEqual([self.cell(frame)[0] for frame in (3, 9, 15, 21, 27, 33)],
                         [0, 1, 1, 2, 3, 0])
        shot = self.shot(27)
        self.assertEqual([shot.getpixel((x, 5)) for x in (2, 3)], [GROUND, (3, 0, MARK)])

    def test_tags_are_animations(self):
        self.export([{"name": "Big Swing", "from": 1, "to": 3, "direction": "pingpong"},
                     {"name": "Fall", "from": 2, "to": 3, "direction": "reverse", "repeat": "1"},
                     {"name": "Walk Up", "from": 3, "to": 3}, {"name": "Down", "from": 0, "to": 0}])
        for keys, cells in (("big_swing", [1, 1, 2, 3, 2, 1]), ("fall", [3, 2, 2]),
                            ("walk, facing: up", [3]), ("walk, facing: down", [0])):
            self.show(f"sprite: a, animation: {keys}", "sprites: {a: a.json}")
            self.assertEqual([self.cell(3 + 6 * i)[0] for i in range(len(cells))], cells)

    def test_bad_data_is_an_error_at_its_line(self):
        self.write("sprites: {a: a.json}")
        self.export([{"name": "run", "from": 2, "to": 4}])
        self.assert_reports("game.yaml:2:", "the tag `run`")
        sheet(3, 1).save(self.folder / "a.png")
        self.assert_reports("game.yaml:2:", "frame 3 of `a.json`")
        (self.folder / "a.json").write_text('{"frames": [')
        self.assert_reports("game.yaml:2:", "Export Sprite Sheet")


class Files(Game):
    def save_gif(self, disposal):
        frames = []
        for i in range(3):
            frames.append(Image.new("P", (16, 16)))
            frames[i].putpalette((0, 0, 0) + RED + GREEN + BLUE)
            frames[i].paste(i + 1, (3 * i, 2 * i, 3 * i + 5, 2 * i + 9))
        frames[0].save(self.folder / "a.gif", save_all=True, append_images=frames[1:], loop=0,
                       duration=[100, 300, 100], transparency=0, disposal=disposal, optimize=False)

    def test_a_gif_plays_as_pillow_reads_it(self):
        for disposal in (1, 2, [1, 3, 1]):
            self.save_gif(disposal)
            self.show("image: a.gif")
            wanted = []
            with Image.open(self.folder / "a.gif") as gif:
                for frame in ImageSequence.Iterator(gif):
                    wanted.append(Image.new("RGB", (16, 16), GROUND))
                    wanted[-1].paste(frame.convert("RGBA"), mask=frame.convert("RGBA"))
            for frames, index in ((3, 0), (22, 1), (27, 2), (33, 0)):
                with self.subTest(disposal=disposal, frames=frames):
                    self.assertEqual(self.shot(frames).tobytes(), wanted[index].tobytes())

    def test_a_gif_plays_as_an_actor(self):
        self.save_gif(2)
        self.write(FIELD + "sprites: {a: a.gif}\nplayer: {sprite: a}")
        self.assertEqual(set(self.shot(15).getdata()), {GROUND, GREEN})

    def test_a_cut_gif_is_an_error(self):
        self.save_gif(2)
        path = self.folder / "a.gif"
        path.write_bytes(path.read_bytes()[:-12])
        self.show("image: a.gif")
        self.assert_reports("its end is missing", "save it as a PNG")

    def two_pixels(self):
        image = Image.new("RGB", (2, 1))
        image.putdata([RED, BLUE])
        (self.folder / "art").mkdir()
        image.save(self.folder / "art/a.bmp")

    def test_the_nearest_colour_key_counts(self):
        self.two_pixels()
        for rules, wanted in (("art: {transparent: corner}", [GROUND, BLUE]),
                              (".: {transparent: corner}", [GROUND, BLUE]),
                              ("art/a.bmp: {transparent: '#1010f0'}, art/: {transparent: corner}",
                               [RED, GROUND])):
            self.show("image: art/a.bmp", f"images: {{{rules}}}")
            self.assertEqual(list(self.shot().getdata())[:2], wanted)
        self.write("images: {ar: {smooth: true}}")
        self.assert_reports("missing-image", "`ar`")

    def test_a_pack_is_quiet_about_the_styles_of_unused_files(self):
        self.two_pixels()
        self.write("title: a\nimages: {art: {smooth: true}}")
        with tempfile.TemporaryDirectory() as out:
            wolfling("pack", self.folder, "-o", Path(out) / "a.zip")
            run = wolfling("run", Path(out) / "a.zip", "--frames", 1)
        self.assertEqual((run.returncode, run.stderr), (0, ""))

    def test_smooth_art_is_blended_with_no_fringe(self):
        self.two_pixels()
        for keys in ("scale: 8", "scale: 8, rotation: 5"):
            self.show(f"image: art/a.bmp, {keys}")
            self.assertEqual(set(self.shot().getdata()), {GROUND, RED, BLUE})
            self.show(f"image: art/a.bmp, {keys}", "images: {art: {smooth: true}}")
            self.assertGreater(len(set(self.shot().getdata())), 6)
            self.show(f"image: art/a.bmp, {keys}",
                      "images: {art: {smooth: true, transparent: '#1010f0'}}")
            for red, _, blue in self.shot().getdata():
                self.assertAlmostEqual((red - 48) / 192, (96 - blue) / 80, delta=0.05)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
