"""Image files are shown as a browser shows them, at any size, scale and angle."""
import io
import math
import random
import struct
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

from PIL import Image, ImageOps

from tool import wolfling

GROUND = (48, 64, 96)
RED, GREEN, BLUE, YELLOW = (240, 16, 16), (16, 240, 16), (16, 16, 240), (240, 240, 16)
GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6

SKY = """
screen: [4096, 6]
tile: 6
start: {map: sky, at: [0, 0]}
player: {sprite: "#00000000"}
tilesets: {air: {tiles: {".": {color: "#00000000"}}}}
maps: {sky: {tileset: air, layers: [{image: a.png}, {rows: "ROW"}]}}
""".replace("ROW", "." * 700)


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def pack_row(pixels, depth):
    bits = "".join(format(sample, f"0{depth}b") for pixel in pixels for sample in pixel)
    bits += "0" * (-len(bits) % 8)
    return b"\0" + int(bits, 2).to_bytes(len(bits) // 8, "big") if pixels else b""


def png(color_type, depth, pixels, extra=b"", interlaced=False):
    """One row of pixels. Pillow cannot write most of these kinds."""
    passes = [pixels[0::8], pixels[4::8], pixels[2::4], pixels[1::2]] if interlaced else [pixels]
    header = struct.pack(">IIBBBBB", len(pixels), 1, depth, color_type, 0, 0, interlaced)
    data = zlib.compress(b"".join(pack_row(part, depth) for part in passes))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + extra + chunk(b"IDAT", data)
            + chunk(b"IEND", b""))


def clear_color(*samples):
    return chunk(b"tRNS", struct.pack(f">{len(samples)}H", *samples))


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def quarters(width, height):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize((width, height), Image.NEAREST)


class Images(unittest.TestCase):
    def play(self, file, game):
        """The image is always `a.png`, since its name does not tell its kind."""
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "a.png").write_bytes(file)
            (folder / "game.yaml").write_text("background: '#304060'\n" + game)
            run = wolfling("run", folder, "--frames", "2", "--screenshot", folder / "shot.png")
            self.assertEqual((run.returncode, run.stderr), (0, ""))
            return Image.open(folder / "shot.png").convert("RGB")

    def show(self, file, keys="at: [0, 0]", screen=(48, 48)):
        command = f"{{show: p, image: a.png, {keys}}}"
        return self.play(file, f"screen: {list(screen)}\n"
                               f"commons: {{go: {{trigger: parallel, do: [{command}]}}}}")

    def assert_shows(self, file, wanted, tolerance=0):
        """`wanted` is in the top left corner, and nothing is round it."""
        shot = self.show(file)
        whole = Image.new("RGB", shot.size, GROUND)
        whole.paste(wanted)
        for i, (seen, right) in enumerate(zip(shot.getdata(), whole.getdata())):
            if max(abs(a - b) for a, b in zip(seen, right)) > tolerance:
                self.fail(f"{seen} at {i % shot.width}, {i // shot.width} should be {right}")

    def assert_row(self, color_type, depth, pixels, extra, colors):
        wanted = Image.new("RGB", (len(colors), 1))
        wanted.putdata(colors)
        for interlaced in (False, True):
            with self.subTest(color_type=color_type, depth=depth, interlaced=interlaced):
                self.assert_shows(png(color_type, depth, pixels, extra, interlaced), wanted)

    def test_a_grey_png_has_a_clear_colour_at_every_depth(self):
        for depth in (1, 2, 4, 8, 16):
            white = 2 ** depth - 1
            third = white // 3
            self.assert_row(GREY, depth, [[white], [third], [0]], clear_color(white),
                            [GROUND, (85 * (depth > 1),) * 3, (0, 0, 0)])

    def test_only_the_very_colour_is_clear(self):
        self.assert_row(RGB, 8, [[1, 2, 3], [1, 2, 4]], clear_color(1, 2, 3), [GROUND, (1, 2, 4)])
        self.assert_row(GREY, 16, [[0x4010], [0x4011], [0x1010]], clear_color(0x4010),
                        [GROUND, (64, 64, 64), (16, 16, 16)])
        self.assert_row(RGB, 16, [[0x4010] * 3, [0x4010, 0x4010, 0x4011], [0x1010] * 3],
                        clear_color(*[0x4010] * 3), [GROUND, (64, 64, 64), (16, 16, 16)])

    def test_a_palette_may_hold_its_clear_colour_twice(self):
        palette = chunk(b"PLTE", bytes(RED + RED)) + chunk(b"tRNS", b"\0")
        for depth in (1, 2, 4, 8):
            self.assert_row(PALETTE, depth, [[0], [1]], palette, [GROUND, RED])

    def test_a_png_has_its_own_alpha_or_none(self):
        for depth, unit in ((8, 1), (16, 257)):
            grey, full = 64 * unit, 255 * unit
            self.assert_row(GREY, depth, [[grey]], b"", [(64, 64, 64)])
            self.assert_row(GREY_ALPHA, depth, [[grey, 0], [grey, full]], b"",
                            [GROUND, (64, 64, 64)])
            self.assert_row(RGBA, depth, [[grey, 0, full, 0], [grey, 0, full, full]], b"",
                            [GROUND, (64, 0, 255)])

    def test_chunks_that_the_pixels_do_not_need_are_ignored_in_silence(self):
        extra = chunk(b"iCCP", b"junk") + chunk(b"gAMA", b"\0\1\0\0") + b"\0\0\0\0tEXtjunk"
        self.assert_row(RGB, 8, [[10, 100, 200]], extra, [(10, 100, 200)])

    def test_inks_are_mixed(self):
        inks = Image.new("CMYK", (8, 8), (0, 102, 204, 51))
        cmyk = saved(inks, "JPEG", quality=100)
        adobe = cmyk.index(b"Adobe")
        unmarked = cmyk[:adobe - 4] + cmyk[adobe + 12:]
        # YCCK stores the first three inks as if they were red, green and blue.
        ycc = Image.new("RGB", (1, 1), (0, 102, 204)).convert("YCbCr").getpixel((0, 0))
        ycck = saved(Image.new("CMYK", (8, 8), (*(255 - v for v in ycc), 51)), "JPEG", quality=100)
        ycck = ycck[:adobe + 11] + b"\2" + ycck[adobe + 12:]
        for name, file in (("cmyk", cmyk), ("unmarked", unmarked), ("ycck", ycck)):
            with self.subTest(name):
                self.assert_shows(file, Image.new("RGB", (8, 8), (204, 122, 41)), tolerance=3)

    def test_a_photo_stands_as_its_orientation_says(self):
        for orientation in range(10):
            for kind, order in (("JPEG", "<"), ("JPEG", ">"), ("PNG", ">")):
                exif = (b"Exif\0\0" + (b"II" if order == "<" else b"MM") + struct.pack(
                    order + "HIH" + "HHIHH" * 2 + "I", 42, 8, 2,
                    0x100, 3, 1, 32, 0, 0x112, 3, 1, orientation, 0, 0))
                file = saved(quarters(32, 16), kind, exif=exif, quality=100, subsampling=0)
                upright = ImageOps.exif_transpose(Image.open(io.BytesIO(file)))
                with self.subTest(orientation=orientation, kind=kind, order=order):
                    self.assertEqual(upright.width, 16 if 5 <= orientation <= 8 else 32)
                    self.assert_shows(file, upright, tolerance=3)

    def test_the_first_frame_of_a_gif_lies_in_its_place(self):
        frame = Image.new("P", (4, 2))
        frame.putpalette(RED + GREEN + RED + BLUE)
        frame.putdata([0, 1, 2, 3] * 2)
        plain = saved(frame, "GIF", transparency=0, optimize=False)
        start = plain.index(b",\0\0\0\0\4\0\2\0") + 1
        for place, size in (((0, 0), (10, 8)), ((5, 3), (10, 8)), ((9, 7), (13, 9))):
            file = (plain[:6] + struct.pack("<HH", 10, 8) + plain[10:start]
                    + struct.pack("<HH", *place) + plain[start + 4:])
            wanted = Image.new("RGB", size, GROUND)
            wanted.paste(frame.convert("RGB").crop((1, 0, 4, 2)), (place[0] + 1, place[1]))
            with self.subTest(place=place):
                self.assert_shows(file, wanted)
                shot = self.show(file, "at: [48, 48], anchor: bottom_right")
                self.assertEqual(shot.crop((48 - size[0], 48 - size[1], 48, 48)).tobytes(),
                                 wanted.tobytes())

    def assert_turned(self, file, size, scale, degrees):
        """An image of quarters() has its middle at the screen's. Pixels near an edge are spared."""
        shot = self.show(file, f"at: [80, 60], anchor: center, scale: {scale}, rotation: {degrees}",
                         (160, 120))
        sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        for i, seen in enumerate(shot.getdata()):
            x, y = i % 160 - 79.5, i // 160 - 59.5
            u, v = x * cosine + y * sine, y * cosine - x * sine
            depth = min(size[0] * scale / 2 - abs(u), size[1] * scale / 2 - abs(v))
            if depth < -1:
                right = [GROUND]
            elif depth < 1:
                continue
            elif min(abs(u), abs(v)) < 1:
                right = [RED, GREEN, BLUE, YELLOW]
            else:
                right = [[RED, GREEN, BLUE, YELLOW][(u > 0) + 2 * (v > 0)]]
            self.assertIn(seen, right, f"at {i % 160}, {i // 160}")

    def test_a_tiny_image_keeps_its_last_row_and_column_when_turned(self):
        self.assert_turned(saved(quarters(2, 2), "PNG"), (2, 2), 30, 20)

    def test_an_image_of_several_textures_has_no_seams(self):
        for size in ((8192, 100), (100, 4100), (4096, 2100)):
            file = saved(quarters(*size), "PNG", compress_level=1)
            for scale, degrees in ((1, 0), (1, 90), (1, 45), (0.02, 0), (0.02, 200), (3.5, 180),
                                   (20, 30)):
                with self.subTest(size=size, scale=scale, degrees=degrees):
                    self.assert_turned(file, size, scale, degrees)

    def test_an_image_of_several_textures_is_repeated_and_mirrored_pixel_for_pixel(self):
        image = Image.frombytes("RGB", (4100, 3), random.Random(1).randbytes(4100 * 3 * 3))
        file = saved(image, "PNG")
        tiled = Image.new("RGB", (4096, 6))
        for y in (0, 3):
            tiled.paste(image, (0, y))
        shot = self.play(file, SKY)
        self.assertEqual(shot.tobytes(), tiled.tobytes())
        shot = self.show(file, "at: [4100, 0], scale_x: -1", (4096, 3))
        self.assertEqual(shot.tobytes(), ImageOps.mirror(image).crop((0, 0, 4096, 3)).tobytes())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
