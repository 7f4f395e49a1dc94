#!/usr/bin/env python3
"""Turns PCF or BDF bitmap fonts into the C table of one built-in font.

Usage: make_font.py OUTPUT.c NAME SIZE FILE...   Of two files with a character, the first wins.
"""

import gzip
import struct
import sys
from dataclasses import dataclass
from pathlib import Path

MISSING = 0xFFFD

# Characters that are drawn as another when no file has them.
ALIASES = dict(zip("～〜－−—―–‐‑∥￠￡￢\u00a0", "〜～−－―—---‖¢£¬ "))

# Japanese fonts draw these a whole square wide, which tears English words apart.
NARROWED = dict(zip("‘’“”‚‹›", "''\"\",<>"))

# Signs that games want and JIS X 0208 lacks.
EXTRAS = {
    "♥": ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    "♡": ".##.##. #..#..# #.....# #.....# .#...#. ..#.#.. ...#...",
    "▶": "#... ##.. ###. #### ###. ##.. #...",
    "◀": "...# ..## .### #### .### ..## ...#",
    chr(MISSING): "###### #....# #....# #....# #....# #....# #....# ######",
}

PCF_PROPERTIES, PCF_METRICS, PCF_BITMAPS, PCF_ENCODINGS = 1, 4, 8, 32


@dataclass
class Glyph:
    advance: int
    left: int
    ascent: int  # How many of the rows are above the baseline.
    rows: list[str]  # Of "0" and "1".


@dataclass
class Face:
    charset: str
    glyphs: dict[int, Glyph]  # By the charset's own codes.


class Table:
    """One table of a PCF file, read from front to back."""

    def __init__(self, data: bytes, wanted: int) -> None:
        (count,) = struct.unpack_from("<i", data, 4)
        entries = [struct.unpack_from("<4i", data, 8 + 16 * i) for i in range(count)]
        start = next(offset for kind, _, _, offset in entries if kind == wanted)
        self.data = data
        self.format: int = struct.unpack_from("<i", data, start)[0]
        self.position: int = start + 4

    def take(self, layout: str) -> tuple[int, ...]:
        layout = (">" if self.format & 4 else "<") + layout
        values = struct.unpack_from(layout, self.data, self.position)
        self.position += struct.calcsize(layout)
        return values


def bit_rows(data: bytes, row_bytes: int, width: int, height: int) -> list[str]:
    rows = (data[y * row_bytes:(y + 1) * row_bytes] for y in range(height))
    return [f"{int.from_bytes(row, 'big'):0{8 * row_bytes}b}"[:width] for row in rows]


def charset_of(properties: dict[str, str]) -> str:
    """The end of the font's full name, if it has one: M+ gets the property wrong for the euro."""
    name = properties.get("FONT", "").split("-")
    if len(name) == 15:
        return "-".join(name[-2:])
    return f"{properties['CHARSET_REGISTRY']}-{properties['CHARSET_ENCODING']}"


def pcf_charset(data: bytes) -> str:
    table = Table(data, PCF_PROPERTIES)
    (count,) = table.take("i")
    entries = [table.take("ibi") for _ in range(count)]
    table.take(f"{-count % 4}xi")

    def text(offset: int) -> str:
        start = table.position + offset
        return data[start:data.index(0, start)].decode("latin-1")

    values = {text(name): text(value) for name, is_text, value in entries if is_text}
    return charset_of(values)


def pcf_glyphs(data: bytes) -> list[Glyph]:
    table = Table(data, PCF_METRICS)
    if table.format & 0x100:
        metrics = [[n - 128 for n in table.take("5B")] for _ in range(table.take("H")[0])]
    else:
        metrics = [list(table.take("5h2x")) for _ in range(table.take("i")[0])]

    table = Table(data, PCF_BITMAPS)
    if table.format & 12 != 12:
        raise ValueError("only PCF files with the highest bit and byte first can be read")
    offsets = table.take(f"{table.take('i')[0]}i16x")
    pad = 1 << (table.format & 3)
    glyphs = []
    for offset, (left, right, advance, ascent, descent) in zip(offsets, metrics):
        width, height = right - left, ascent + descent
        row_bytes = (width + 8 * pad - 1) // (8 * pad) * pad
        start = table.position + offset
        rows = bit_rows(data[start:start + row_bytes * height], row_bytes, width, height)
        glyphs.append(Glyph(advance, left, ascent, rows))
    return glyphs


def read_pcf(data: bytes) -> Face:
    glyphs = pcf_glyphs(data)
    table = Table(data, PCF_ENCODINGS)
    first_low, last_low, first_high, last_high, _ = table.take("5H")
    face = Face(pcf_charset(data), {})
    for high in range(first_high, last_high + 1):
        for low in range(first_low, last_low + 1):
            (index,) = table.take("H")
            if index != 0xFFFF:
                face.glyphs[high << 8 | low] = glyphs[index]
    return face


def read_bdf(data: bytes) -> Face:
    def fields(text: str) -> dict[str, str]:
        lines = (line.partition(" ") for line in text.splitlines())
        return {name: value.strip('" ') for name, _, value in lines}

    head, *characters = data.decode("latin-1").split("\nSTARTCHAR")
    face = Face(charset_of(fields(head)), {})
    for character in characters:
        head, _, body = character.partition("\nBITMAP")
        values = fields(head)
        width, height, left, bottom = (int(n) for n in values["BBX"].split())
        bits = bytes.fromhex(body.partition("ENDCHAR")[0])
        rows = bit_rows(bits, len(bits) // max(height, 1), width, height)
        advance = int(values["DWIDTH"].split()[0])
        code = int(values["ENCODING"].split()[0])
        face.glyphs[code] = Glyph(advance, left, bottom + height, rows)
    return face


def to_character(code: int, charset: str) -> str:
    """Returns "" for a code that stands for nothing."""
    try:
        if charset.startswith("iso10646"):
            return chr(code)
        if charset.startswith("jisx0208"):
            return (code | 0x8080).to_bytes(2, "big").decode("euc_jp")
        return bytes([code]).decode("shift_jis" if charset.startswith("jisx0201") else charset)
    except (ValueError, OverflowError):
        return ""


def lowered(glyph: Glyph) -> Glyph:
    """The glyph moved down to hang from the baseline, as a comma does."""
    return Glyph(glyph.advance, glyph.left, glyph.ascent + ink_rows(glyph)[-1], glyph.rows)


def gather(paths: list[str]) -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {}
    for path in paths:
        data = Path(path).read_bytes()
        data = gzip.decompress(data) if path.endswith(".gz") else data
        face = read_pcf(data) if data.startswith(b"\1fcp") else read_bdf(data)
        for code, glyph in face.glyphs.items():
            character = to_character(code, face.charset.lower())
            if " " <= character < "\x7f" or character >= "\xa0":
                glyphs.setdefault(character, glyph)

    for character, other in (ALIASES | NARROWED).items():
        if other in glyphs and (character not in glyphs or character in NARROWED):
            glyphs[character] = glyphs[other]
    if " " in glyphs:
        glyphs["\xa0"] = glyphs[" "]  # M+ gives the no-break space no width.
    if '"' in glyphs:
        glyphs.setdefault("„", lowered(glyphs['"']))
    for character, picture in EXTRAS.items():
        rows = picture.replace(".", "0").replace("#", "1").split()
        glyphs.setdefault(character, Glyph(len(rows[0]) + 2, 1, 8, rows))
    return glyphs


def ink_rows(glyph: Glyph) -> list[int]:
    """The rows that have ink, counted down from the baseline."""
    return [y - glyph.ascent for y, row in enumerate(glyph.rows) if "1" in row]


def pack(glyph: Glyph, top: int, bottom: int) -> tuple[int, bytes]:
    width = len(glyph.rows[0]) if ink_rows(glyph) else 0
    rows = dict(enumerate(glyph.rows, -glyph.ascent))
    bits = "".join(rows.get(y, "0" * width)[:width] for y in range(top, bottom))
    bits += "0" * (-len(bits) % 8)
    return width, int(bits or "0", 2).to_bytes(len(bits) // 8, "big")


def to_c(name: str, size: int, glyphs: dict[str, Glyph]) -> str:
    inked = {y for glyph in glyphs.values() for y in ink_rows(glyph)}
    top, bottom = min(inked), max(inked) + 1
    entries, bitmaps, offset = [], [], 0
    for character, glyph in sorted(glyphs.items()):
        width, bits = pack(glyph, top, bottom)
        entries.append(f"{{{ord(character)},{offset},{glyph.advance},{glyph.left},{width}}},")
        bitmaps.append("".join(f"{byte}," for byte in bits))
        offset += len(bits)
    return "\n".join([
        "// Made by make_font.py.",
        '#include "engine/art/font.h"',
        "static const Glyph glyphs[] = {", *entries, "};",
        "static const uint8_t bits[] = {", *bitmaps, "};",
        f"static const Typeface face = {{{size}, {bottom - top}, {-top}, glyphs, {len(entries)},",
        "    .is_bitmap = true, .bits = bits};",
        f"const Font {name} = {{&face, {size}, {bottom - top}, {-top}}};\n",
    ])


def main() -> None:
    output, name, size, *paths = sys.argv[1:]
    Path(output).write_text(to_c(name, int(size), gather(paths)), encoding="ascii")


if __name__ == "__main__":
    main()
