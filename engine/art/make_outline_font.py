#!/usr/bin/env python3
"""Turns a TrueType font into the C of the built-in outline face.

Usage: make_outline_font.py metrics|file OUTPUT.c FONT.ttf

The metrics are all that layout needs. The file is apart, since only what draws has to link it.
"""

import struct
import sys
from pathlib import Path

# Characters that are drawn as another when the font lacks them.
ALIASES = {"\ufffd": "□", "\u2011": "-", "\u2012": "–"}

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


def metrics_to_c(data: bytes) -> list[str]:
    tables = find_tables(data)
    (em,) = struct.unpack_from(">H", data, tables["head"] + 18)
    ascent, descent, advance_count = struct.unpack_from(">2h26xH", data, tables["hhea"] + 4)
    advances = struct.unpack_from(">" + "H2x" * advance_count, data, tables["hmtx"])
    leading = int(em * LEADING)
    entries = [f"{{{code},{index},{advances[min(index, advance_count - 1)]}}},"
               for code, index in sorted(glyph_indices(data, tables["cmap"]).items())]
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
        "const Bytes outline_font_file = {", *rows, f", {len(data)}}};",
    ]


def main() -> None:
    part, output, path = sys.argv[1:]
    lines = (metrics_to_c if part == "metrics" else file_to_c)(Path(path).read_bytes())
    Path(output).write_text("\n".join(["// Made by make_outline_font.py.", *lines, ""]), "ascii")


if __name__ == "__main__":
    main()
