#!/usr/bin/env python3
"""Edit every sample and starter at random, in every way of saving it: random_edits.py EDIT_FOLDER

A second argument is the seed.
"""
import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests"))

import resaved_game  # noqa: E402


def readable(forms):
    return {name: save for name, (save, _, must_play) in forms.items() if must_play}


def as_shift_jis(text):
    return text.replace("\n", "\r\n").encode("cp932", "replace").replace(b"?", b"x")


ENCODINGS = readable(resaved_game.ENCODINGS) | {"UTF-8": str.encode, "Shift-JIS": as_shift_jis}
STYLES = readable(resaved_game.STYLES) | {"as it is": str}


def main(edit_folder, seed="1"):
    samples = {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
               for top in ("games", "tools/starters")
               for path in sorted((ROOT / top).rglob("*.yaml"))}
    files = {"game.yaml": b""}
    for number, (name, text) in enumerate(samples.items()):
        # Each file has every style and every encoding, and no two in a row pair them alike.
        encodings = itertools.islice(itertools.cycle(ENCODINGS), number, None)
        for style, encoding in zip(STYLES, encodings):
            files[f"{style}/{encoding}/{name}"] = ENCODINGS[encoding](STYLES[style](text))
    assert len(STYLES) >= len(ENCODINGS)
    with tempfile.TemporaryDirectory() as folder:
        resaved_game.write_folder(Path(folder), files)
        return subprocess.run([edit_folder, folder, seed]).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
