#!/usr/bin/env python3
"""Compare our drawing of Tiled maps with Tiled's own: compare_tiled.py WOLFLING FOLDER [KEEP]

Each folder in FOLDER holds a map, all that it needs, and beside the map `expected.png`, made by
`tmxrasterizer --no-smoothing` 1.8.2. Each map is wrapped in a game and photographed; with KEEP, the
photographs are left in that folder. A map with no picture need only open.

Tiled also draws shapes and texts, so the pixels round those are left out. A map may come with
`expected-noobjects.png` too, made with its object layers hidden, of which every pixel counts.
"""
import json
import math
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageFilter

BACKGROUND = (40, 90, 70)
SCREEN_MAX_PX = 4096

# Qt and SDL round differently when they blend.
CHANNEL_TOLERANCE = 4

# Where a tile object is stretched or turned, the two may take a pixel from either side of a border.
# So in a map that has tile objects, a pixel need only be within the range of its neighbours, in all
# but this part of the picture.
STRETCHED_TOLERANCE = 0.0005

# How far Tiled's outline reaches from a shape, and its mark from one that has no size.
OUTLINE_PX = 4
MARK_PX = 32

# A layer or an object: the members of JSON, or the attributes of XML. Changes reach the map.
Fields = dict[str, Any]
Spot = tuple[float, float]


class MapFile:
    """A map in either format."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.xml = ElementTree.parse(path) if path.suffix == ".tmx" else None
        self.json: Fields = {} if self.xml else json.loads(path.read_text(encoding="utf-8"))
        self.object_layers: list[Fields] = []
        self.objects: list[tuple[Fields, Spot, list[Spot]]] = []  # With offset and points.
        if self.xml:
            self.walk_xml(self.xml.getroot(), (0, 0))
        else:
            self.walk_json(self.json, (0, 0))

    def walk_xml(self, owner: ElementTree.Element, offset: Spot) -> None:
        for child in owner:
            if child.tag in ("group", "objectgroup"):
                self.object_layers += [child.attrib] if child.tag == "objectgroup" else []
                self.walk_xml(child, moved(offset, child.attrib))
            elif child.tag == "object":
                pairs = " ".join(part.get("points", "") for part in child).split()
                points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in pairs)]
                self.objects.append((child.attrib, offset, points))

    def walk_json(self, owner: Fields, offset: Spot) -> None:
        for layer in owner.get("layers", []):
            self.object_layers += [layer] if layer["type"] == "objectgroup" else []
            self.walk_json(layer, moved(offset, layer))
            # Tiled reads these from JSON only since 1.9.1.
            layer["repeatx"] = layer["repeaty"] = False
        for item in owner.get("objects", []):
            points = item.get("polygon", item.get("polyline", []))
            self.objects.append((item, offset, [(point["x"], point["y"]) for point in points]))

    def save(self) -> None:
        if self.xml:
            self.xml.write(self.path, encoding="utf-8")
        else:
            self.path.write_text(json.dumps(self.json), encoding="utf-8")

    def as_rasterized(self, item: Fields) -> Fields:
        """The object with its template. The rasterizer reads those in XML only since 1.11."""
        template = item.get("template", "")
        if template.endswith(".tx") and "gid" not in item:
            item["visible"] = "0"
        elif template and not template.endswith(".tx"):
            text = (self.path.parent / template).read_text(encoding="utf-8")
            return {**json.loads(text)["object"], **item}
        return item


def moved(offset: Spot, layer: Fields) -> Spot:
    return offset[0] + float(layer.get("offsetx", 0)), offset[1] + float(layer.get("offsety", 0))


def shape_box(item: Fields, offset: Spot, points: list[Spot]) -> tuple[float, float, float, float]:
    x, y, width, height, degrees = (
        float(item.get(name, 0)) for name in ("x", "y", "width", "height", "rotation"))
    reach = OUTLINE_PX if points or (width and height) else MARK_PX
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    points = points or [(0, 0), (width, 0), (0, height), (width, height)]
    xs = [offset[0] + x + across * cosine - down * sine for across, down in points]
    ys = [offset[1] + y + across * sine + down * cosine for across, down in points]
    return min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach


def photograph(wolfling: Path, game: Path, source: Path, size: tuple[int, int]) -> Image.Image:
    color = "#%02x%02x%02x" % BACKGROUND
    settings = {
        "screen": list(size),
        "fps": 1000,  # So that no animation has moved on in the one frame that is run.
        "camera": {"mode": "fixed"},
        "start": {"map": "drawn", "at": [0, 0]},
        "maps": {"drawn": {"file": source.relative_to(game).as_posix(), "background": color}},
    }
    (game / "game.yaml").write_text(json.dumps(settings, ensure_ascii=False), encoding="utf-8")
    shot = game / ".shot.png"
    subprocess.run([wolfling, "run", game, "--frames", "1", "--screenshot", shot],
                   check=True, capture_output=True, encoding="utf-8")
    return Image.open(shot).convert("RGB")


def load_expected(path: Path) -> Image.Image:
    drawn = Image.open(path).convert("RGBA")
    drawn = drawn.crop((0, 0, min(drawn.width, SCREEN_MAX_PX), min(drawn.height, SCREEN_MAX_PX)))
    return Image.alpha_composite(Image.new("RGBA", drawn.size, BACKGROUND), drawn).convert("RGB")


def count_wrong(difference: Image.Image, mask: Image.Image | None = None) -> int:
    red, green, blue = difference.split()
    worst = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return sum(worst.histogram(mask)[CHANNEL_TOLERANCE + 1:])


def beyond_neighbours(ours: Image.Image, theirs: Image.Image) -> Image.Image:
    over = ImageChops.subtract(ours, theirs.filter(ImageFilter.MaxFilter(3)))
    under = ImageChops.subtract(theirs.filter(ImageFilter.MinFilter(3)), ours)
    return ImageChops.lighter(over, under)


def judge(ours: Image.Image, theirs: Image.Image, mask: Image.Image | None,
          is_lenient: bool) -> tuple[bool, str]:
    counted = mask.histogram()[255] if mask else ours.width * ours.height
    wrong = count_wrong(ImageChops.difference(ours, theirs), mask)
    remark = f"{wrong} of {counted} pixels differ"
    if wrong == 0 or not is_lenient:
        return wrong == 0, remark
    far_off = count_wrong(beyond_neighbours(ours, theirs), mask)
    return far_off <= STRETCHED_TOLERANCE * counted, f"{remark}, {far_off} from their neighbours"


def compare(wolfling: Path, game: Path, source: Path,
            keep: Path | None) -> Iterator[tuple[bool, str]]:
    photograph(wolfling, game, source, (640, 480))
    whole, bare = source.with_name("expected.png"), source.with_name("expected-noobjects.png")
    if not whole.exists():
        yield True, "opens"
        return
    tiled = MapFile(source)
    objects = [(tiled.as_rasterized(item), at, points) for item, at, points in tiled.objects]
    has_tile_objects = any("gid" in item for item, _, _ in objects)
    if has_tile_objects or not bare.exists():
        tiled.save()
        theirs = load_expected(whole)
        ours = photograph(wolfling, game, source, theirs.size)
        mask = Image.new("L", theirs.size, 255)
        for item, offset, points in objects:
            if "gid" not in item:
                ImageDraw.Draw(mask).rectangle(shape_box(item, offset, points), 0)
        if keep:
            ours.save(keep / f"{game.name}{source.suffix}.png")
        yield judge(ours, theirs, mask, has_tile_objects)
    if bare.exists():
        for layer in tiled.object_layers:
            layer["visible"] = "0" if tiled.xml else False
        tiled.save()
        theirs = load_expected(bare)
        ours = photograph(wolfling, game, source, theirs.size)
        if keep:
            ours.save(keep / f"{game.name}{source.suffix}-noobjects.png")
        passed, remark = judge(ours, theirs, None, False)
        yield passed, f"without objects, {remark}"


def is_map(path: Path) -> bool:
    if path.suffix == ".json":
        return "layers" in json.loads(path.read_text(encoding="utf-8"))
    return path.suffix in (".tmx", ".tmj")


def try_map(wolfling: Path, top: Path, name: Path, keep: Path | None) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        game = Path(scratch, name.parts[0])
        shutil.copytree(top / game.name, game, copy_function=shutil.copyfile)
        for folder in (game, *filter(Path.is_dir, game.rglob("*"))):
            folder.chmod(0o755)
        try:
            findings = list(compare(wolfling, game, Path(scratch, name), keep))
        except subprocess.CalledProcessError as error:
            findings = [(False, error.stderr)]
    passed = all(is_right for is_right, _ in findings)
    remarks = "; ".join(remark for _, remark in findings)
    print(f"{'ok  ' if passed else 'FAIL'} {name}: {remarks}", flush=True)
    return passed


def main() -> int:
    if len(sys.argv) not in (3, 4):
        print(__doc__, file=sys.stderr)
        return 2
    wolfling, top = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    keep = Path(sys.argv[3]) if len(sys.argv) == 4 else None
    results = [try_map(wolfling, top, source.relative_to(top), keep)
               for source in filter(is_map, sorted(top.glob("*/**/*")))]
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
