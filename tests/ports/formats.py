"""Writes a game that has each kind of file that the ports' own libraries must read."""
import base64
import shutil
import struct
import zlib

from PIL import Image

FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

# It is saved as Shift-JIS, with the characters that converters disagree about.
GAME = """
title: 形式
screen: [240, 120]
background: "#304060"
start: {map: 町, at: [0, 0]}
maps:
  町: {file: 町.tmx}
fonts:
  drawn: {file: font.ttf, size: 14}
variables:
  words: "髙①～－ｱ表"
  drift: 0.1
commons:
  show_all:
    trigger: parallel
    do:
      - set: drift = sqrt(drift * 3.7 + 0.01) * cos(frame * 7.3) * sin(frame * 7.3) + 1 / 3.0 + 1
      - log: ${drift} ${drift * 1.0e300} ${drift / 3.0e20}
      - show: words
        text: ${words}
        at: [4, 50]
      - show: drawn
        text: Wolfling, AVΩ
        font: drawn
        at: [4, 70]
      - show: outlined
        text: 髙<size=20>橋<b>Ж</b></size>
        at: [160, 70]
"""

MAP = """<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="a" tilewidth="16" tileheight="16">
  <image source="RGB.png" width="16" height="16"/>
 </tileset>
 <layer name="Ground" width="2" height="1">
  <data encoding="base64" compression="zlib">{cells}</data>
 </layer>
</map>
"""


def write_images(folder):
    """Returns their names."""
    image = Image.new("RGBA", (16, 16))
    image.putdata([(x * 16, y * 16, 200, 0 if x < 4 else 255 - y * 8)
                   for y in range(16) for x in range(16)])
    opaque = image.convert("RGB")
    turned = Image.Exif()
    turned[0x112] = 6  # The orientation.
    kinds = {f"{mode}.png": (image.convert(mode), {}) for mode in ("RGBA", "RGB", "LA", "L", "1")}
    kinds.update({
        "palette.png": (opaque.quantize(16), {}),
        "palette-clear.png": (opaque.quantize(16), {"transparency": 3}),
        "palette-alpha.png": (image.quantize(64), {}),
        "keyed.png": (opaque, {"transparency": (64, 64, 200)}),
        "grey-keyed.png": (opaque.convert("L"), {"transparency": 80}),
        "print.jpg": (opaque.convert("CMYK"), {"quality": 95}),
        "turned.jpg": (opaque, {"quality": 95, "subsampling": 0, "exif": turned}),
        "photo.jpg": (opaque, {"quality": 95, "subsampling": 0}),
        "old.gif": (opaque.quantize(16), {"transparency": 3}),
        "old.bmp": (opaque, {}),
    })
    for name, (picture, options) in kinds.items():
        picture.save(folder / name, **options)
    return list(kinds)


def write_game(folder):
    (folder / "runs").mkdir(parents=True)
    (folder / "runs/demo.txt").write_text("600\n")
    shutil.copy(FONT, folder / "font.ttf")
    cells = base64.b64encode(zlib.compress(struct.pack("<2I", 1, 0x80000001))).decode()
    (folder / "町.tmx").write_text(MAP.format(cells=cells), encoding="utf-8")
    shows = "".join(f"      - {{show: image_{i}, image: {name}, at: [{4 + i % 12 * 19}, "
                    f"{86 + i // 12 * 17}]}}\n"
                    for i, name in enumerate(write_images(folder)))
    game = "allow: [shift-jis]" + GAME + shows
    (folder / "game.yaml").write_text(game, encoding="cp932")
    return folder
