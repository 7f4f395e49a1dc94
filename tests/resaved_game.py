#!/usr/bin/env python3
"""Save a sample game as other editors and systems would: resaved_game.py BIN_DIR

Each form must play exactly as the original does, or be refused in words that name the cause.
"""
import re
import subprocess
import sys
import tempfile
import unicodedata
import zipfile
from pathlib import Path

SAMPLE = Path(__file__).resolve().parent.parent / "games" / "tomato"
BUTTONS = "runs/demo.txt"

# So that there is something for an encoding to get wrong. In Shift-JIS, ソ and 表 end in a `\`.
JAPANESE = {"表示/ソースが.yaml": """\
variables:
  挨拶: こんにちは、ソの表
commons:
  始め:
    trigger: parallel
    when: frame == 0
    do:
      - log: ${挨拶}
"""}


def each_line(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.M)


def doubled(match):
    return match[1] * 2 + match[2].replace("- ", "-   ")


UNQUOTED = r"""^( *(?:- )?(?:set|let|if|when|call|assert|log|sprite|title): )(\w[^'"#\n]*)$"""
KEY = r"^( *(?:- )?)([a-z_]+):(?= |$)"

# How every text file is saved; then words that must be said, and whether the game must play.
ENCODINGS = {
    "CRLF": (lambda text: text.replace("\n", "\r\n").encode(), "", True),
    "CR": (lambda text: text.replace("\n", "\r").encode(), "", True),
    "mixed line ends": (lambda text: text.replace("\n", "\r\n", 7).encode(), "", True),
    "no last line end": (lambda text: text.rstrip("\n").encode(), "", True),
    "a mark and CRLF": (lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), "", True),
    "UTF-16, little end": (lambda text: f"\ufeff{text}".encode("utf-16-le"), "", True),
    "UTF-16, big end": (lambda text: f"\ufeff{text}".encode("utf-16-be"), "", True),
    "Shift-JIS": (lambda text: text.replace("\n", "\r\n").encode("cp932"), "Shift-JIS", True),
    "UTF-16 with no mark": (lambda text: text.encode("utf-16-le"), "byte order mark", False),
}

# Likewise, how the YAML is written.
STYLES = {
    "single quotes": (each_line(UNQUOTED, r"\1'\2'"), "", True),
    "double quotes": (each_line(UNQUOTED, r'\1"\2"'), "", True),
    "quoted keys": (each_line(KEY, r'\1"\2":'), "", True),
    "a space before colons": (each_line(KEY, r"\1\2 :"), "", True),
    "spaces at line ends": (each_line(r"(:.*)$", r"\1  "), "", True),
    "document marks": (lambda text: f"%YAML 1.1\n---\n{text}...\n", "", True),
    "indented by four": (each_line(r"^( *)((?:- )*)", doubled), "", True),
    "all indented": (each_line(r"^(?=.)", "   "), "", True),
    "indented by tabs": (each_line(r"^  ", "\t"), "indented with a tab", False),
    "indented by wide spaces": (each_line(r"^  ", "\u3000"), "full-width space", False),
    "from a web page": (each_line(r"^  ", "\u00a0\u00a0"), "no-break space", False),
    "from a chat": (lambda text: f"```yaml\n{text}```\n", "code fence", False),
    "full-width colons": (each_line(KEY, r"\1\2："), "full-width colon", False),
    "full-width dashes": (each_line(r"^( *)- ", r"\1－ "), "half-width `-`", False),
}


def write_folder(place, files):
    for path, content in files.items():
        (place / path).parent.mkdir(parents=True, exist_ok=True)
        (place / path).write_bytes(content)
    return place


def write_zip(place, files, name_of):
    """Names go in as bytes, with nothing to say what their encoding is."""
    names = {}
    with zipfile.ZipFile(place / "game.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (path, content) in enumerate(files.items()):
            stand_in = f"<{number}>".ljust(len(name_of(path)), "~")
            names[stand_in.encode()] = name_of(path)
            archive.writestr(stand_in, content)
    packed = (place / "game.zip").read_bytes()
    for stand_in, name in names.items():
        packed = packed.replace(stand_in, name)
    (place / "game.zip").write_bytes(packed)
    return place / "game.zip"


def as_windows(place, files):
    return write_zip(place, files, lambda path: f"私の表/{path}".replace("/", "\\").encode("cp932"))


def as_macos(place, files):
    clutter = {"__MACOSX/トマト畑 2/._game.yaml": b"\0\5\26\7", "トマト畑 2/.DS_Store": b"\0"}
    files = clutter | {f"トマト畑 2/{path}": content for path, content in files.items()}
    return write_zip(place, files, lambda path: unicodedata.normalize("NFD", path).encode())


def as_plain_zip(place, files):
    return write_zip(place, files, str.encode)


def play(wolfling, files, write=write_folder):
    """All that the run showed, or None if it failed; and its complaints."""
    with tempfile.TemporaryDirectory() as folder:
        place = Path(folder)
        (place / "buttons").write_bytes(files[BUTTONS])
        done = subprocess.run(
            [wolfling, "run", write(place, files), "--input", place / "buttons", "--transcript",
             "--hash", "--screenshot", place / "last.png"], capture_output=True, encoding="utf-8")
        if done.returncode not in (0, 1):
            sys.exit(done.stderr)
        shown = None if done.returncode else (done.stdout, (place / "last.png").read_bytes())
        return shown, done.stderr


def main(bin_dir):
    wolfling = Path(bin_dir, "wolfling").resolve()
    texts = JAPANESE | {path.relative_to(SAMPLE).as_posix(): path.read_text(encoding="utf-8")
                        for path in [*SAMPLE.glob("*.yaml"), SAMPLE / BUTTONS]}

    def saved(encode, ending=""):
        return {path: encode(text) if path.endswith(ending) else text.encode()
                for path, text in texts.items()}

    original = saved(str.encode)
    wanted, _ = play(wolfling, original)
    assert "こんにちは、ソの表" in wanted[0]

    forms = {name: (saved(encode), write_folder, *rest)
             for name, (encode, *rest) in ENCODINGS.items()}
    for name, (restyle, *rest) in STYLES.items():
        forms[name] = (saved(lambda text: restyle(text).encode(), ".yaml"), write_folder, *rest)
    forms["buttons in capitals"] = (saved(lambda text: text.upper().encode(), ".txt"),
                                    write_folder, "", True)
    for write in (as_plain_zip, as_windows, as_macos):
        forms[write.__name__] = (original, write, "", True)

    failed = 0
    for name, (files, write, words, must_play) in forms.items():
        assert files != original or write is not write_folder, f"{name} changes nothing"
        shown, complaints = play(wolfling, files, write)
        says_enough = words in complaints if words else not complaints
        if shown != (wanted if must_play else None) or not says_enough:
            print(f"FAIL {name}: {'refused' if shown is None else 'played'}\n{complaints[:1000]}")
            failed += 1
    print(f"{len(forms) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 2 else __doc__)
