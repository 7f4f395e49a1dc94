"""Writes files as WOLF RPG Editor 2, 3.1 and 3.6 save them, for the importer's tests."""
import re
import struct
import zlib


def ints(*numbers):
    return struct.pack(f"<{len(numbers)}i", *numbers)


def counted(items):
    items = list(items)
    return ints(len(items)) + b"".join(items)


def byte_list(numbers):
    return ints(len(numbers)) + bytes(numbers)


def packed(data):
    """An LZ4 block that is one run of literals."""
    more = len(data) - 15
    block = b"\xf0" + b"\xff" * (more // 255) + bytes([more % 255]) + data
    return ints(len(data), len(block)) + block


def png(width, height, color_at):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    rows = b"".join(
        b"\0" + b"".join(bytes(color_at(x, y)) for x in range(width)) for y in range(height)
    )
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(rows))
        + chunk(b"IEND", b"")
    )


def wav(samples):
    data = bytes(2 * samples)
    return (
        b"RIFF"
        + ints(36 + len(data))
        + b"WAVEfmt "
        + struct.pack("<IHHIIHH", 16, 1, 1, 8000, 16000, 2, 16)
        + b"data"
        + ints(len(data))
        + data
    )


class Editor:
    """A command is (id, numbers, texts), and for a route also (flags, steps)."""

    def __init__(self, version):
        self.is_old = version == "2"
        self.packs = version == "3.6"
        self.charset = b"\0" if self.is_old else b"U"

    def pick(self, old, middle, new):
        return old if self.is_old else new if self.packs else middle

    def body(self, data):
        return packed(data) if self.packs else data

    def header(self, kind, version):
        return b"\0W\0\0OL" + self.charset + b"F" + kind + bytes([0, version])

    def text(self, text):
        data = text.replace("\n", "\r\n").encode("cp932" if self.is_old else "utf-8") + b"\0"
        return ints(len(data)) + data

    def texts(self, texts):
        return counted(map(self.text, texts))

    def route(self, flags=0, steps=(), mode=0, options=3):
        return bytes([3, 3, 0, mode, options, flags]) + counted(
            bytes([step[0], len(step) - 1]) + ints(*step[1:]) + b"\1\0" for step in steps
        )

    def command(self, number, numbers=(), texts=(), route=None):
        return (
            bytes([len(numbers) + 1])
            + ints(number, *numbers)
            + bytes([0, len(texts)])
            + b"".join(map(self.text, texts))
            + (b"\1" + self.route(*route) if route else b"\0")
            + (b"\0" if self.packs else b"")
        )

    def script(self, commands):
        return counted(self.command(*command) for command in [*commands, (0,)])

    def common(self, number, name, commands, trigger=0, inputs=(0, 0), names=(), result=-1):
        names = dict(names)
        return (
            b"\x8e"
            + ints(number)
            + bytes([0x20 | trigger])
            + ints(2000000, 0)
            + bytes(inputs)
            + self.text(name)
            + self.script(commands)
            + self.text("")
            + self.text("")
            + b"\x8f"
            + ints(0, 0, 0, 0, 0)
            + b"\x90"
            + ints(0)
            + b"".join(self.text(names.get(self_number, "")) for self_number in range(100))
            + b"\x91"
            + self.text("")
            + b"\x92"
            + self.text("")
            + ints(result)
            + b"\x92"
        )

    def common_events(self, commons):
        return self.header(b"C", self.pick(0x8F, 0x90, 0x93)) + self.body(
            counted(commons) + b"\x8f"
        )

    def exported(self, commons):
        return bytes([0x6C if self.is_old else 0x6D]) + b"\x38\x0c\x03" + counted(commons)

    def page(self, commands, trigger=0, image="", when=None, route=()):
        address, value = when or (1000000, 0)
        return (
            b"\x79"
            + ints(-1)
            + self.text(image)
            + bytes([2, 1, 255, 0, trigger])
            + bytes([0x21 if when else 0x20, 0x20, 0x20, 0x20])
            + ints(address, 0, 0, 0, value, 0, 0, 0)
            + self.route(*route)
            + self.script(commands)
            + byte_list([0, 0, 0])
            + b"\x7a"
        )

    def event(self, number, name, cell, *pages):
        return (
            b"\x6f90\0\0"
            + ints(number)
            + self.text(name)
            + ints(*cell, len(pages), 0)
            + b"".join(pages)
            + b"\x70"
        )

    def map(self, layers, tiles, events):
        """Each layer is rows of characters, which `tiles` gives the numbers of."""
        width, height = len(layers[0][0]), len(layers[0])
        numbers = [
            tiles[rows[y][x]] for rows in layers for x in range(width) for y in range(height)
        ]
        return (
            bytes(10)
            + b"WOLFM\0"
            + self.charset
            + bytes(3)
            + ints(0x67 if self.packs else 0x64)
            + b"\x65"
            + self.body(
                self.text("")
                + ints(0, width, height, len(events))
                + (ints(3, len(layers)) if self.packs else b"")
                + ints(*numbers)
                + b"".join(events)
                + b"\x66"
            )
        )

    def database(self, tables):
        """A table is (name, {field: default}, {row: values}). Gives the values and the names."""
        values, names = [], []
        for name, fields, rows in tables:
            kinds = [isinstance(default, str) for default in fields.values()]
            slots = [
                (2000 if kind else 1000) + kinds[:i].count(kind) for i, kind in enumerate(kinds)
            ]
            values.append(
                ints(-2, 0, len(slots), *slots)
                + counted(
                    ints(*(cell for cell in row if not isinstance(cell, str)))
                    + b"".join(self.text(cell) for cell in row if isinstance(cell, str))
                    for row in rows.values()
                )
            )
            names.append(
                self.text(name)
                + self.texts(fields)
                + self.texts(re.sub("#.*", "", row) for row in rows)
                + self.text("")
                + ints(0, 0, 0, 0)
                + counted(ints(value or 0) for value in fields.values())
            )
        version = self.pick(0xC1, 0xC2, 0xC4)
        return self.header(b"M", version) + self.body(counted(values) + bytes([version])), counted(
            names
        )

    def tilesets(self, image, autotile, autotile_flags, chip_flags):
        count = 15 if self.is_old else 31
        flags = [0x200, autotile_flags] + [0] * (count - 1) + chip_flags
        return (
            self.header(b"M", 0xD1 if self.is_old else 0xD2)
            + counted(
                [
                    self.text("村")
                    + self.text(image)
                    + self.text(autotile)
                    + self.text("") * (count - 1)
                    + b"\xff"
                    + byte_list([0] * len(flags))
                    + b"\xff"
                    + ints(len(flags), *flags)
                ]
            )
            + b"\xcf"
        )

    def settings(self, title, hero):
        head = (
            b"\0W\0\0OL\0FM"
            + self.charset
            + byte_list([16, 4, 4, 1, 60, 0, 0, 3, 1, 1, 0, 3])
            + self.texts([title, "", "", "", "", "", "", hero])
        )
        shorts = [
            0,
            1,
            1,
            2,
            2,
            4,
            4,
            8,
            8,
            16,
            16,
            32,
            32,
            64,
            64,
            0,
            160,
            120,
            self.pick(224, 310, 360),
        ]
        tail = ints(0, len(shorts)) + struct.pack(f"<{len(shorts)}H", *shorts) + b"\xc2"
        return head + ints(len(head) + 4 + len(tail) - 1) + tail
