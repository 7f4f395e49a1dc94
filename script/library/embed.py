#!/usr/bin/env python3
"""Writes NAME, a C table of library.h's ShippedFile: embed.py NAME.c [LIBRARY/FILE ...]"""
import sys
from pathlib import Path

BYTES_PER_LINE = 24


def array_of(name: str, data: bytes) -> str:
    lines = (data[start:start + BYTES_PER_LINE] for start in range(0, len(data), BYTES_PER_LINE))
    body = "".join("    " + "".join(f"{byte}," for byte in line) + "\n" for line in lines)
    return f"static const unsigned char {name}[] = {{\n{body}    0,\n}};\n"


def main() -> None:
    arrays = []
    rows = []
    for index, path in enumerate(map(Path, sys.argv[2:])):
        data = path.read_bytes()
        library = path.parent.name
        arrays.append(array_of(f"file_{index}", data))
        names = f'"{library}", "<{library}>/{path.name}"'
        rows.append(f"    {{{names}, (const char *)file_{index}, {len(data)}}},\n")
    output = Path(sys.argv[1])
    table = f"const ShippedFile {output.stem}[] = {{\n" + "".join(rows) + "    {NULL},\n};\n"
    include = '#include "script/library/library.h"\n'
    output.write_text(include + "".join(arrays) + table, encoding="utf-8")


if __name__ == "__main__":
    main()
