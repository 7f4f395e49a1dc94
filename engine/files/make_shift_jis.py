#!/usr/bin/env python3
"""Writes the tables of shift_jis.h from Python's code page 932: make_shift_jis.py OUTPUT.c"""
import sys
from pathlib import Path

# Python also reads 0x80, 0xa0 and 0xfd to 0xff, which no text has.
SINGLES = [*range(0x80), *range(0xa1, 0xe0)]
FIRSTS = [*range(0x81, 0xa0), *range(0xe0, 0xfd)]


def code_point_of(*encoded: int) -> int:
    try:
        return ord(bytes(encoded).decode("cp932"))
    except UnicodeDecodeError:
        return 0


def list_of(code_points: list[int]) -> str:
    return "{" + ",".join(map(str, code_points)) + "}"


def main() -> None:
    singles = list_of([code_point_of(byte) if byte in SINGLES else 0 for byte in range(256)])
    lines = [
        '#include "engine/files/shift_jis.h"',
        f"const uint16_t shift_jis_singles[256] = {singles};",
        "const uint16_t *const shift_jis_pairs[256] = {",
    ]
    for first in FIRSTS:
        row = list_of([code_point_of(first, second) for second in range(256)])
        lines.append(f"    [{first}] = (const uint16_t[]){row},")
    Path(sys.argv[1]).write_text("\n".join(lines) + "\n};\n", encoding="utf-8")


if __name__ == "__main__":
    main()
