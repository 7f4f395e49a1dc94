#!/usr/bin/env python3
"""Turns a TrueType font into the C of the built-in outline face.

Usage: make_outline_font.py metrics|file OUTPUT.c FONT.ttf

The metrics are all that layout needs. The file is apart, since only what draws has to link it.
"""

import struct
import sys
from pathlib import Path

# Characters that are drawn as another when the font lacks them.
ALIASES = {"\ufffd": "□", "\u2011": "-", "\u2012": "–", **dict(zip("ȘșȚț", "ŞşŢţ"))}

# Japanese fonts give these far more room than a word can bear: Greek, Cyrillic and the quotes.
# They get their ink's width, and this much of an em on either side.
TRIMMED = {*range(0x370, 0x500), *range(0x2018, 0x2020)}
BEARING = 0.065

# Japanese fonts fill their square to the edge, so a line gets this much of an em above and below.
LEADING = 0.1

UNICODE_CMAP = (3, 10)  # Microsoft's, for all of Unicode. It is always in format 12.


def find_tables(data: bytes) -> dict[str, int]:
    (count,) = struct.unpack_from(">H", data, 4)
    entries = (struct.unpack_from(">4s4xI", data, 12 + 16 * i) for i in range(count))
    return {tag.decode("ascii"): offset for tag, offset in entries}


def glyph_indices(data: bytes, cmap: int) -> dict[int, int]:
    (count,) = struct.unpack_from(">H", data, cmap + 2)
    entries = (struct.unpack_from(">HHI", data, cmap + 4 + 8 * i) for i in range(count))
    starts = {(platform, encoding): cmap + offset for platform, encoding, offset in entries}
    if UNICODE_CMAP not in starts:
        sys.exit("the outline font needs a character map in format 12")
    start = starts[UNICODE_CMAP]
    (count,) = struct.unpack_from(">I", data, start + 12)
    groups = struct.iter_unpack(">3I", data[start + 16:start + 16 + 12 * count])
    indices = {code: index + code - first for first, last, index in groups
               for code in range(max(first, ord(" ")), last + 1)}
    for character, other in ALIASES.items():
        indices.setdefault(ord(character), indices[ord(other)])
    return indices


def ink_extent(data: bytes, tables: dict[str, int], index: int) -> tuple[int, int]:
    (start,) = struct.unpack_from(">I", data, tables["loca"] + 4 * index)
    left, right = struct.unpack_from(">2xh2xh", data, tables["glyf"] + start)
    return left, right


def metrics_to_c(data: bytes) -> list[str]:
    tables = find_tables(data)
    em, has_long_offsets = struct.unpack_from(">H30xH", data, tables["head"] + 18)
    if not has_long_offsets:
        sys.exit("the outline font needs 32-bit offsets in its table `loca`")
    ascent, descent, advance_count = struct.unpack_from(">2h26xH", data, tables["hhea"] + 4)
    advances = struct.unpack_from(">" + "H2x" * advance_count, data, tables["hmtx"])
    leading = int(em * LEADING)
    bearing = int(em * BEARING)
    entries = []
    for code, index in sorted(glyph_indices(data, tables["cmap"]).items()):
        advance, shift = advances[min(index, advance_count - 1)], 0
        if code in TRIMMED:
            left, right = ink_extent(data, tables, index)
            advance, shift = right - left + 2 * bearing, bearing - left
        entries.append(f"{{{code},{index},{advance},{shift}}},")
    return [
        '#include "engine/art/font.h"',
        "static const Glyph glyphs[] = {", *entries, "};",
        f"const Typeface typeface_outline = {{{em}, {ascent - descent + 2 * leading},",
        f"    {ascent + leading}, glyphs, {len(entries)}, .smooth = true}};",
    ]


def file_to_c(data: bytes) -> list[str]:
    """A string compiles many times faster than an array of numbers."""
    rows = ('"\\x' + data[i:i + 1024].hex(" ").replace(" ", "\\x") + '"'
            for i in range(0, len(data), 1024))
    return [
        '#include "engine/files/files.h"',
        '#pragma GCC diagnostic ignored "-Woverlength-strings"',
        "Bytes outline_font_file = {", *rows, f", {len(data)}}};",
    ]


def main() -> None:
    part, output, path = sys.argv[1:]
    lines = (metrics_to_c if part == "metrics" else file_to_c)(Path(path).read_bytes())
    Path(output).write_text("\n".join(["// Made by make_outline_font.py.", *lines, ""]), "ascii")


if __name__ == "__main__":
    main()
