"""Games that are large in one way each. A shape takes a count, and gives the game's files."""
import base64
import io
import json
import struct
import zipfile
import zlib
from collections.abc import Callable

Files = dict[str, str | bytes]
Shape = Callable[[int], Files]

TILES = 'tilesets: {plain: {tiles: {".": {}, "o": {template: coin}}}}\n'
COIN = "templates: {coin: {self: {gold: 0}}}\n"
START = "start: {map: m, at: [0, 0]}\n"
ROOM = "    tileset: plain\n    layers: [rows: ..]\n"
WORLD = f"{START}{TILES}{COIN}maps:\n  m:\n{ROOM}"
MAIN = "commons:\n  main:\n    trigger: parallel\n    do:\n"
SCRIPT = "variables: {x: 0, t: '', all: [0]}\n" + MAIN
SAVE = "      - save: 1\n      - load: 1\n"
TMX = '<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">\n'


def each(count: int, line: str) -> str:
    """`line` that many times, with its number for `@` and the one before for `~`."""
    return "".join(line.replace("@", str(i + 1)).replace("~", str(i)) for i in range(count))


def game(head: str, line: str, tail: str = "", line2: str = "", tail2: str = "") -> Shape:
    return lambda n: {"game.yaml": head + each(n, line) + tail + each(n, line2) + tail2}


def spread(path: str, text: str, main: str = "title: t\n") -> Shape:
    return lambda n: {"game.yaml": main} | {
        path.replace("@", str(i)): text.replace("@", str(i)) for i in range(n)}


def tiled(text: str, path: str = "m.tmx") -> Files:
    return {"game.yaml": f"{START}{COIN}maps: {{m: {{file: {path}}}}}\n", path: text}


def tmx(head: str, line: str, tail: str) -> Shape:
    return lambda n: tiled(TMX.format(8) + head + each(n, line) + tail + "</map>")


def packed_layer(side: int) -> str:
    cells = base64.b64encode(zlib.compress(bytes(side * side * 4))).decode()
    return (f'{TMX.format(side)}<layer width="{side}" height="{side}">'
            f'<data encoding="base64" compression="zlib">{cells}</data></layer></map>')


def json_cells(count: int) -> Files:
    layer = {"type": "tilelayer", "width": 1000, "height": count, "data": [0] * (1000 * count)}
    return tiled(json.dumps({"orientation": "orthogonal", "width": 1000, "height": count,
                             "tilewidth": 16, "tileheight": 16, "layers": [layer]}), "m.tmj")


def rows(row: str) -> Shape:
    return game(f"{START}{TILES}{COIN}maps:\n  m:\n    tileset: plain\n    layers:\n"
                "      - rows: |\n", f"          {row}\n")


def pressed(line: str) -> Shape:
    return lambda n: {"game.yaml": "title: t\n", "input.txt": each(n, line)}


def doubling(first: str, next_level: str, levels: int) -> str:
    """Definitions, each twice the one before."""
    return f"  a0: &a0 {first}\n" + each(levels, f"  a@: &a@ {next_level}\n")


def png(width: int, height: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    black = zlib.compress(bytes((1 + (width + 7) // 8) * min(height, 8192)))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIB4x", width, height, 1))
            + chunk(b"IDAT" + black) + chunk(b"IEND"))


def zipped(count: int, megabytes: int) -> Files:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("game.yaml", "title: t\n")
        for i in range(count):
            archive.writestr(f"{i}.yaml", b"\n" * (megabytes << 20))
    return {"game.zip": packed.getvalue()}


def script(commands: str) -> Files:
    return {"game.yaml": WORLD + SCRIPT + commands}


def heirs(template: str, item: str, count: int, event: str) -> Files:
    """A hundred thousand events of one large template."""
    return {"game.yaml": (
        f"{START}tilesets: {{plain: {{tiles: {{.: {{}}}}}}}}\n"
        f"templates: {{t: {{{template.replace('...', each(count, item))}}}}}\nmaps:\n  m:\n{ROOM}"
        "    events:\n" + each(100000, f"      e@: {{at: [0, 0], template: t, {event}}}\n"))}


# With each, a count at which it takes some hundredths of a second.
SOUND: dict[str, tuple[int, Shape]] = {
    "variables": (20000, game(MAIN + SAVE + "variables:\n", "  v@: @\n")),
    "watched variables": (5000, game("variables:\n", "  v@: 0\n", "commons:\n",
                                     "  c@: {trigger: parallel, when: v@ > 0, do: [wait: 1]}\n")),
    "lasting variables": (10000, game("variables:\n", "  v@: {value: 0, lasts: always}\n")),
    "renamed variables": (10000, game(MAIN + SAVE + "variables:\n",
                                      "  v@: {value: 0, was: w@}\n")),
    "constants": (20000, game("constants:\n", "  k@: text @\n")),
    "commons": (5000, game(MAIN + SAVE, "  c@: {do: [log: '@']}\n")),
    "chain of calls": (5000, game("commons:\n  c0: {do: [wait: 1]}\n",
                                  "  c@: {do: [call: c~()]}\n")),
    "chain of calls, backward": (5000, lambda n: {"game.yaml": "commons:\n" + each(
        n, "  c~: {do: [call: c@()]}\n") + f"  c{n}: {{do: [wait: 1]}}\n"}),
    "waiting commons": (5000, game(MAIN + SAVE, "  c@: {trigger: parallel, do: [wait: 9]}\n")),
    "self variables of commons": (3000, game(MAIN + SAVE, "      - call: c@()\n", "",
                                             "  c@: {self: {n: 0}, do: [set: self.n += 1]}\n")),
    "commands": (10000, game(SCRIPT + SAVE, "      - set: x += @\n")),
    "waits": (10000, game(SCRIPT + SAVE, "      - wait: @\n")),
    "branches": (5000, game(SCRIPT, "      - {if: x == @, then: [set: x = ~]}\n")),
    "elifs": (5000, game(SCRIPT + "      - {if: x < 0, then: []}\n",
                         "      - {elif: x == @, then: [set: x = ~]}\n")),
    "loops": (3000, game(SCRIPT, "      - {repeat: 2, do: [set: x += @]}\n")),
    "breaks": (5000, game(SCRIPT + "      - loop:\n        - wait: 1\n",
                          "        - {if: x == @, then: [break]}\n")),
    "labels": (5000, game(SCRIPT, "      - goto: l@\n      - label: l@\n")),
    "cases": (5000, game(SCRIPT + "      - match: x\n        cases:\n",
                         "          @000: [set: x = @]\n")),
    "text cases": (5000, game(SCRIPT + "      - match: t\n        cases:\n",
                              "          t@: [set: x = @]\n")),
    "messages": (5000, game(SCRIPT, "      - say: Line @ of <color=red>${x}</color>\n")),
    "choices": (2000, game(SCRIPT, "      - choice: [option: a@, option: b@]\n")),
    "insertions": (10000, game(SCRIPT + "      - log: |\n", "          ${x}\n")),
    "items of a list": (100000, game(MAIN + SAVE + "variables: {all: [", "@, ", "]}\n")),
    "items of an expression": (10000, game(SCRIPT + "      - set: |\n          all = [0\n",
                                           "          , x\n", "          ]\n")),
    "rows of a table": (10000, game("tables: {t: {fields: {a: 0, b: ''}, writable: [a], rows: {\n",
                                    " r@: {a: @, b: b@},\n", " }}}\n" + MAIN + SAVE)),
    "tables": (5000, game(MAIN + SAVE + "tables:\n", "  t@: {fields: {a: 0}, rows: [a: 1]}\n")),
    "extensions": (2000, lambda n: {
        "game.yaml": "extend:\n" + each(n, "  lib.t@: {rows: [a: 2]}\n"),
        "lib.yaml": "library: lib\ntables:\n" + each(n, "  t@: {fields: {a: 0}}\n")}),
    "templates": (5000, game("templates:\n", "  t@: {self: {s@: 0}, tags: [g@]}\n")),
    "tags": (10000, game("templates: {t: {tags: [", "g@, ", "]}}\n")),
    "events": (5000, game(MAIN + SAVE + WORLD + "    events:\n", "      e@: {at: [1, 0]}\n")),
    "events with scripts": (3000, game(
        MAIN + SAVE + WORLD + "    events:\n",
        "      e@: {at: [1, 0], self: {n: 0}, when: self.n == 0, parallel: [wait: 5]}\n")),
    "pages": (5000, game("variables: {x: 0}\n" + WORLD + "    events:\n      e:\n"
                         "        at: [1, 0]\n        pages:\n", "          - when: x == @\n")),
    "maps": (3000, game(MAIN + SAVE + WORLD, f"  m@:\n{ROOM}    events: {{e: {{at: [0, 0]}}}}\n")),
    "cells": (1000, rows("." * 1000)),
    "events on tiles": (200, rows("o" * 100)),
    "tilesets": (5000, game("tilesets:\n", "  t@: {tiles: {a: {color: red}}}\n")),
    "sprites": (5000, game("sprites:\n", "  s@: {palette: {a: red}, pixels: aa}\n")),
    "sounds": (3000, game("sounds:\n", "  s@: {notes: c d e}\n")),
    "tests": (5000, game("tests:\n", "  t@: {do: [wait: 1]}\n")),
    "aliases": (10000, game("variables:\n", "  a@: &a@ [1, 2]\n  b@: *a@\n")),
    "merges": (5000, game("templates:\n  t: &t {solid: true}\n", "  t@: {<<: *t, ghost: true}\n")),
    "one long line": (10000, game("variables: {", "名@: あ, ", "}\n")),
    "files": (2000, spread("parts/@.yaml", "variables: {v@: 0}\n")),
    "libraries": (2000, spread("@.yaml", "library: l@\ncommons: {c: {do: [wait: abs(1)]}}\n")),
    "Tiled cells in JSON": (1000, json_cells),
    "Tiled objects": (10000, tmx("<objectgroup>", '<object id="@" class="coin" x="1" y="1"/>\n',
                                 "</objectgroup>")),
    "Tiled objects of one name": (10000, tmx(
        "<objectgroup>", '<object name="a" class="coin" x="1" y="1"/>\n', "</objectgroup>")),
    "Tiled properties": (20000, tmx('<objectgroup><object id="1" class="coin"><properties>',
                                    '<property name="p@" value="1"/>\n',
                                    "</properties></object></objectgroup>")),
    "Tiled tiles": (10000, tmx(
        '<tileset firstgid="1" tilewidth="16" tileheight="16">',
        '<tile id="@"><properties><property name="tags" value="g@"/></properties></tile>\n',
        "</tileset>")),
    "Tiled chunks": (10000, lambda n: tiled(
        TMX.format(8).replace(">", ' infinite="1">') + '<layer><data encoding="csv">' + each(
            n, '<chunk x="@" y="0" width="1" height="1">0</chunk>\n') + "</data></layer></map>")),
    "lines of input": (100000, pressed("1 Right jump\n")),
    "stored lines of input": (10000, pressed("stored s@ 00\n")),
}

FAULTY: dict[str, tuple[int, Shape]] = {
    "unknown names": (5000, game("variables:\n", "  name@: 0\n", MAIN,
                                 "      - set: nmae@ = 1\n")),
    "unknown commons": (5000, game(MAIN, "      - call: nmae@()\n", "", "  name@: {do: []}\n")),
    "unknown keys": (20000, game("", "key@: 0\n")),
    "unknown commands": (10000, game(MAIN, "      - sya: hello\n")),
    "unknown labels": (5000, game(MAIN, "      - label: label@\n      - goto: lable@\n")),
    "unknown rows": (5000, game("tables: {t: {fields: {a: 0}, rows: {", "row@: {}, ",
                                "}}}\n" + MAIN, "      - log: ${t.rwo@.a}\n")),
    "unknown palettes": (3000, game("palettes:\n", "  name@: {a: red}\n", "sprites:\n",
                                    "  s@: {palette: nmae@, pixels: a}\n")),
    "unknown sprites": (3000, game("sprites:\n", "  name@: {palette: {a: red}, pixels: a}\n",
                                   "templates:\n", "  t@: {sprite: nmae@}\n")),
    "unknown sounds": (3000, game("sounds:\n", "  name@: {notes: c}\n", MAIN,
                                  "      - sound: nmae@\n")),
    "unknown aliases": (5000, game("variables:\n", "  a@: &name@ [1]\n  b@: *nmae@\n")),
    "missing images": (2000, lambda n: {
        "game.yaml": "sprites:\n" + each(n, "  s@: {image: pitcure@.png}\n")} | {
        f"picture{i}.png": "" for i in range(n)}),
    "keys given twice": (20000, game("variables:\n", "  a: 0\n")),
    "texts with colons": (5000, game(MAIN, "      - say: Guard: halt\n")),
    "texts with comments": (10000, game(MAIN, "      - say: Room #@\n")),
    "tags in one line": (20000, game("variables: {a: [", "!a,", "]}\n")),
    "split calls in one line": (10000, game("variables: {a: [", "f(a, b), ", "]}\n")),
    "nested brackets": (100000, game("a: ", "[")),
    "uneven rows": (10000, rows(".\n          ..")),
    "faults in one text": (5000, game(MAIN + "      - say: |\n", "          <colr> ${y}\n")),
    "faults in notes": (5000, game("sounds:\n  s:\n    notes: |\n", "      h9\n")),
    "faults at run time": (5000, game("variables: {x: 0}\ncommons:\n",
                                      "  c@: {trigger: parallel, do: [set: x = 1 / x]}\n")),
    "faults in Tiled objects": (10000, tmx("<objectgroup>", '<object class="coin" x="a"/>\n',
                                           "</objectgroup>")),
}

# With each, words that the refusal must hold.
TOO_LARGE: dict[str, tuple[str, Callable[[], Files]]] = {
    "a file": ("64 MiB", lambda: {"game.yaml": "#" * (65 << 20)}),
    "a file in a zip": ("64 MiB", lambda: zipped(1, 65)),
    "a zip": ("256 MiB", lambda: zipped(8, 60)),
    "nodes": ("10 million", lambda: {"game.yaml": "variables: {a: [" + "1," * 30000000 + "]}"}),
    "keys": ("10 million", lambda: {"game.yaml": "variables:\n" + each(5100000, " v@:\n")}),
    "nodes by aliases": ("10 million", lambda: {
        "game.yaml": "constants:\n" + doubling("[1]", "[*a~, *a~]", 40)}),
    "aliases in many files": ("aliases", lambda: {"game.yaml": "title: t\n"} | {
        f"{i}.yaml": f"library: l{i}\ncommons:\n" + doubling(
            "{do: [wait: 1]}", "{do: [{<<: *a~, repeat: 2}, {<<: *a~, repeat: 2}]}", 17)
        for i in range(100)}),
    "nesting": ("256", lambda: {"game.yaml": "a: " + "[" * (60 << 20)}),
    "nesting in an expression": ("256", lambda: script("      - set: x = " + "(" * (60 << 20))),
    "a chain": ("1024", lambda: script("      - set: x = 1" + "+1" * (30 << 20))),
    "a list in an expression": ("limit", lambda: script(
        "      - set: all = [x" + ",x" * (30 << 20) + "]")),
    "cells of a map": ("16 million", lambda: rows("." * 8000)(8000)),
    "rows of a map": ("16 million", lambda: {"game.yaml": rows(".")(1)["game.yaml"].split(
        "|")[0] + '"' + ".\\n" * 20000000 + '"'}),
    "cells of a Tiled map": ("16 million", lambda: tiled(packed_layer(4100))),
    "cells of many maps": ("512 MiB", lambda: {
        "game.yaml": "maps:\n" + each(1000, "  m@: {file: m.tmx}\n"),
        "m.tmx": packed_layer(4000)}),
    "elements in Tiled": ("512 MiB", lambda: tiled(TMX.format(8) + "<a/>" * 15000000)),
    "nesting in Tiled": ("256", lambda: tiled('{"a":' + "[" * (60 << 20), "m.tmj")),
    "an image": ("8192", lambda: {
        "game.yaml": "sprites: {s: {image: a.png}}\n", "a.png": png(60000, 60000)}),
    "events on tiles": ("limit", lambda: rows("o" * 4000)(4000)),
    "inherited variables": ("limit", lambda: heirs("self: {...}", "s@: 0, ", 1000,
                                                   "self: {s1: 1}")),
    "inherited pages": ("limit", lambda: heirs("pages: [...]", "{solid: true}, ", 10000,
                                               "ghost: true")),
    "inherited tags": ("limit", lambda: heirs("tags: [...]", "g@, ", 10000, "tags: [own]")),
    "declared lists": ("512 MiB", lambda: game(
        "variables:\n", "  v@: {list: int, size: 16000000}\n")(1000)),
    "a text": ("16 MiB", lambda: script("      - loop: [set: t += t + 'a']\n")),
    "a list": ("16 million", lambda: script(
        "      - let: {most: {list: int, size: 16000000}}\n      - call: push(most, 1)\n")),
    "actors": ("limit", lambda: script("      - loop: [call: \"spawn('coin', 0, 0)\"]\n")),
    "scripts": ("limit", lambda: script("      - loop: [start: nap()]\n  nap: {do: [wait: 9]}\n")),
    "contacts": ("million", lambda: game(
        WORLD + "    events:\n", "      e@: {at: [1, 0], on_hit: [wait: 1]}\n")(20000)),
    "work": ("100 million", lambda: game(
        "commons:\n", "  c@: {trigger: parallel, do: [loop: []]}\n")(1000)),
    "an input file": ("64 MiB", lambda: {
        "game.yaml": "title: t\n", "input.txt": "1\n" * (33 << 20)}),
}
