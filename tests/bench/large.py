#!/usr/bin/env python3
"""Writes a game as large as SCALE finished RPGs: large.py DIR SCALE [--bare]

At scale 1 it has 30 maps of 30 events, 200 commons, 20,000 lines of dialogue, 100 full-screen
pictures and 20 tunes of 3 MB. Those files are links to one another, so they take little disk. With
--bare it has no pictures or tunes.
"""
import itertools
import os
import random
import struct
import sys
import wave
import zlib
from pathlib import Path

WORDS = """the a king sword north gate dark old river lantern you must find before night falls my
           friend village gold""".split()

# For each step of scale.
MAPS, COMMONS, VARIABLES, PICTURES, TUNES = 30, 200, 500, 100, 20

dice = random.Random(1)
line_numbers = itertools.count()


def say(indent: int, count: int) -> str:
    lines = (f"{' '.join(dice.choices(WORDS, k=10))} {next(line_numbers)}." for _ in range(count))
    return "".join(f"{' ' * indent}- say: {line}\n" for line in lines)


def write_picture(path: Path) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + checksum

    rows = b"".join(b"\0" + bytes(dice.choices(range(8), k=640 * 3)) for _ in range(480))
    header = struct.pack(">IIBBBBB", 640, 480, 8, 2, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
                     + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def write_tune(path: Path) -> None:
    with wave.open(str(path), "wb") as tune:
        tune.setparams((2, 2, 44100, 0, "NONE", ""))
        tune.writeframes(dice.randbytes(3_000_000))


def event_text(number: int, scale: int) -> str:
    flag = f"v{dice.randrange(VARIABLES * scale)}"
    text = f"""\
      e{number}:
        at: [{3 + number}, {3 + number}]
        sprite: red
        self: {{n: 0}}
        pages:
"""
    for when in ("", f"when: {flag} > 0\n            "):
        text += f"          - {when}on_action:\n" + say(14, 5)
        text += f"              - set: [self.n += 1, {flag} += 1]\n"
        text += f"              - call: c{dice.randrange(COMMONS * scale)}()\n"
    return text


def map_text(number: int, scale: int, bare: bool) -> str:
    text = f"maps:\n  m{number}:\n    tileset: t\n"
    if not bare:
        text += f"    music: tune{number % (TUNES * scale)}\n"
    text += "    layers:\n"
    for _ in range(3):
        text += "      - rows: |\n"
        text += "".join(f"          {''.join(dice.choices('....*', k=60))}\n" for _ in range(45))
    return text + "    events:\n" + "".join(event_text(event, scale) for event in range(30))


def common_text(number: int, scale: int, bare: bool) -> str:
    text = f"  c{number}:\n    do:\n"
    if not bare:
        text += f"      - {{show: back, image: art/p{number % (PICTURES * scale)}.png}}\n"
    for step in range(11):
        text += f"      - if: v{dice.randrange(VARIABLES * scale)} > {step}\n"
        text += f"        then:\n{say(10, 2)}        else:\n{say(10, 3)}"
    return text


def settings_text(scale: int, bare: bool) -> str:
    text = """\
id: large
screen: [640, 480]
allow: [unused-variable, unset-variable]
start: {map: m0, at: [2, 2]}
tilesets: {t: {tiles: {".": {color: gray}, "*": {color: green}}}}
variables:
""" + "".join(f"  v{i}: 0\n" for i in range(VARIABLES * scale))
    if not bare:
        text += "sounds:\n" + "".join(f"  tune{i}: music/t{i}.wav\n" for i in range(TUNES * scale))
    return text


def write_assets(game: Path, scale: int) -> None:
    write_picture(game / "art/p0.png")
    write_tune(game / "music/t0.wav")
    for pattern, count in (("art/p{}.png", PICTURES), ("music/t{}.wav", TUNES)):
        for i in range(1, count * scale):
            os.link(game / pattern.format(0), game / pattern.format(i))


def main() -> None:
    game, scale, bare = Path(sys.argv[1]), int(sys.argv[2]), "--bare" in sys.argv
    for folder in ("maps", "commons", "art", "music"):
        (game / folder).mkdir(parents=True)
    if not bare:
        write_assets(game, scale)
    (game / "game.yaml").write_text(settings_text(scale, bare), encoding="utf-8")
    for number in range(MAPS * scale):
        (game / f"maps/m{number}.yaml").write_text(map_text(number, scale, bare), encoding="utf-8")
    for first in range(0, COMMONS * scale, 10):
        commons = "".join(common_text(first + i, scale, bare) for i in range(10))
        (game / f"commons/c{first}.yaml").write_text("commons:\n" + commons, encoding="utf-8")


if __name__ == "__main__":
    main()
