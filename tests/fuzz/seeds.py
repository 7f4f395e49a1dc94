"""The fuzz targets' first inputs and their dictionary, drawn from the cases, games and docs."""
import re
import runpy
import struct
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAVED_GAMES = ["ledges", "scripts", "values", "village"]  # As games.c numbers them.
MARKS = ["${", "}", ": ", "- ", "\n  ", "<<: ", "&a ", "*a", "|\n", ">-\n", "\r\n", "\t", "\u3000",
         "\ufeff", "狼", "（", "１", "、", "。", "\u3099", "</", "<<", "==", "!=", "+=", "//", "..",
         "-1", "0.0", "1e308", "65536", "4000000", "2147483647", "9223372036854775807"]


@cache
def files() -> dict[Path, str]:
    """The text files of the games, and those inside each case as if it were a folder."""
    found = {}
    folders = ("games", "tests/saves/games", "tests/fuzz/maps")
    for path in sorted(path for folder in folders for path in ROOT.glob(f"{folder}/**/*")):
        if path.suffix in (".yaml", ".txt", ".po", ".tmx", ".tmj", ".tsx", ".tsj"):
            found[path] = path.read_text(encoding="utf-8")
    for case in sorted(ROOT.glob("tests/cases/**/*.case")):
        parts = re.split(r"^-- (.+) --\n", case.read_text(encoding="utf-8"), flags=re.M)
        found.update((case / name, text) for name, text in zip(parts[1::2], parts[2::2]))
    return found


def texts(*suffixes: str) -> list[str]:
    return [text for path, text in files().items() if path.suffix in suffixes]


def matches(pattern: str) -> Iterator[bytes]:
    for text in texts(".yaml"):
        yield from (match.encode() for match in re.findall(pattern, text, flags=re.M))


def sound_files(maker: str) -> Iterator[bytes]:
    yield from runpy.run_path(str(ROOT / "tests/sound_files.py"))[maker]()


def games() -> Iterator[bytes]:
    for main, joined in files().items():
        if main.name == "game.yaml":
            for path, text in files().items():
                if path != main and path.suffix not in ("", ".txt") and main.parent in path.parents:
                    joined += f"-- {path.relative_to(main.parent)} --\n{text}"
            yield joined.encode()


def tiled_maps() -> Iterator[bytes]:
    for text in texts(".tmx", ".tmj"):
        yield re.sub(r'[^"]+\.png"', 'sheet.png"', text).encode()


def gifs() -> Iterator[bytes]:
    """Three frames of one pixel, with each way of disposing of them, plain and interlaced."""
    start = b"GIF89a" + struct.pack("<HHBBB", 3, 2, 0x80, 0, 0) + bytes.fromhex("ff0000 0000ff")
    for disposal in range(4):
        control = b"!\xf9\4" + struct.pack("<BHBB", disposal << 2 | 1, 5, 1, 0)
        frames = (control + b"," + struct.pack("<HHHHB", x, 1, 1, 1, 0x40 * (x % 2))
                  + bytes.fromhex("02 02 4401 00") for x in range(3))
        yield start + b"".join(frames) + b";"


def expressions() -> Iterator[bytes]:
    yield from matches(r"\$\{([^}\n]+)\}")
    yield from matches(r"\b(?:if|when|while|assert|return): (.+)")
    yield from matches(r"\b(?:set|let): \S+ \S?= (.+)")


def saves() -> Iterator[bytes]:
    for number, game in enumerate(SAVED_GAMES):
        for path in sorted(ROOT.glob(f"tests/releases/*/stored/{game}/*.save")):
            save = path.read_bytes()
            head_bytes, packed_bytes = struct.unpack_from("<II", save, 12)
            yield bytes([number]) + zlib.decompress(save[24 + head_bytes:][:packed_bytes])


def wolf_fixtures() -> Iterator[dict[str, bytes]]:
    """Only the older editors' files, since a changed byte seldom leaves a packed one whole."""
    project = runpy.run_path(str(ROOT / "tests/wolf/village.py"))["project"]
    return (project(editor) for editor in ("2", "3.1"))


def wolf_files() -> Iterator[bytes]:
    for project in wolf_fixtures():
        for path, data in project.items():
            if path.endswith((".mps", ".common", "Event.dat")):
                yield data


def wolf_projects() -> Iterator[bytes]:
    for project in wolf_fixtures():
        yield b"".join(f"\n-- {path} --\n".encode() + data for path, data in project.items())


def fonts() -> Iterator[bytes]:
    """A small one in outlines and one in bitmaps, from the packages that the tests need."""
    for path in "truetype/dejavu/DejaVuSansMono.ttf", "X11/misc/mplus_h10r.pcf.gz":
        yield (Path("/usr/share/fonts") / path).read_bytes()


SEEDS: dict[str, Callable[[], Iterator[bytes]]] = {
    "font": fonts,
    "game": games,
    "tiled": tiled_maps,
    "aseprite": lambda: (text.encode() for text in texts(".json") if '"frames"' in text),
    "gif": gifs,
    "expression": expressions,
    "rewrite": lambda: (text.encode() for text in texts(".yaml")),
    "lsp": lambda: (text.encode() for text in texts(".yaml") if len(text) < 1500),
    "save": saves,
    "markup": lambda: (b"\x60" + text for text in matches(r"\b(?:say|text|option): (.+)")),
    "input": lambda: (text.encode() for text in texts(".txt")),
    "wolf_file": wolf_files,
    "wolf_text": lambda: (text.encode() for text in texts(".txt") if re.search("■|Woditor", text)),
    "wolf_project": wolf_projects,
    "sounds": lambda: matches(r"^sounds:\n((?: .*\n)+)"),
    "midi": lambda: sound_files("varied_midi_files"),
    "mp3": lambda: sound_files("varied_mp3_files"),
    "sound_font": lambda: sound_files("varied_sound_fonts"),
}


def dictionary() -> str:
    """What the manual puts in backquotes, the games' keys, and Tiled's and WOLF's words."""
    words = set(MARKS)
    for page in ROOT.glob("docs/**/*.md"):
        words.update(re.findall(r"`([^`\n]{1,24})`", page.read_text(encoding="utf-8")))
    words.update(key.decode() for key in matches(r"\b[a-z_]{1,24}(?:: |\()"))
    for source in ROOT.glob("engine/tiled/*.c"):
        words.update(re.findall(r'"([a-z]{1,24})"', source.read_text(encoding="utf-8")))
    for source in ROOT.glob("tools/wolf/read/li*.c"):
        words.update(re.findall(r"[^\0-\x7f]{1,12}", source.read_text(encoding="utf-8")))
    spelled = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in sorted(words))
    return "".join(f'"{word}"\n' for word in spelled)
