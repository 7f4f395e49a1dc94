#!/usr/bin/env python3
"""Pictures as rows of letters: pixels.py make FILE.png ROW..., or pixels.py show FILE.png."""
import struct
import sys
import zlib
from pathlib import Path

COLORS = {
    ".": (0, 0, 0), "w": (255, 255, 255), "r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255),
    "y": (255, 255, 0), "c": (0, 255, 255), "m": (255, 0, 255), "h": (128, 128, 128),
    "q": (64, 64, 64),
}


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def make(path, rows):
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 6, 0, 0, 0)
    pixels = b"".join(
        b"\0" + b"".join(bytes((*COLORS[letter], 0 if letter == "." else 255)) for letter in row)
        for row in rows)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
                     + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b""))


def predict(method, left, up, corner):
    nearest = min((left, up, corner), key=lambda value: abs(left + up - corner - value))
    return (0, left, up, (left + up) // 2, nearest)[method]


def letter_of(color):
    near = (letter for letter, known in COLORS.items()
            if all(abs(a - b) <= 3 for a, b in zip(color, known)))
    return next(near, "?")


def show(path):
    data, packed, at = path.read_bytes(), b"", 8
    width, height, _, kind = struct.unpack(">IIBB", data[16:26])
    while at < len(data):
        length, name = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + length] if name == b"IDAT" else b""
        at += length + 12
    step = {2: 3, 6: 4}[kind]
    raw, size = zlib.decompress(packed), width * step + 1
    above = [0] * (step + size)
    for y in range(height):
        row = [0] * step
        for x, value in enumerate(raw[y * size + 1:(y + 1) * size]):
            row.append((value + predict(raw[y * size], row[x], above[x + step], above[x])) % 256)
        print("".join(letter_of(row[x:x + 3]) for x in range(step, len(row), step)))
        above = row


if sys.argv[1] == "make":
    make(Path(sys.argv[2]), sys.argv[3:])
else:
    show(Path(sys.argv[2]))
