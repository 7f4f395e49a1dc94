"""What make.py and test.py share: playing a release's files, and noting what can be seen.

A release's folder holds:

    games/         its games, zipped
    inputs/        input files and recordings
    stored/        folders of saves, `always` files and settings, as a player would have them
    saves/PLAY/    FRAME-MOMENT/, such a folder with a save made after that many frames of PLAY
    plays.json     each play: its game, its input, what is stored before it, and what to watch
    seen/          what the release showed in each play, compressed with xz
"""
import json
import lzma
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

SECONDS_PER_RUN = 120
SLOT = 9999  # Of the saves that are made from outside the game.


@dataclass
class Play:
    name: str
    game: str
    input: str
    watched: list[str]
    stored: str | None = None
    load: int | None = None
    errors: int = 0
    warnings: int = 0


@dataclass
class Frame:
    """The transcript and the log of one frame, and the watched values after it."""
    lines: list[str]
    values: str


def read_plays(release: Path) -> list[Play]:
    return [Play(**play) for play in json.loads((release / "plays.json").read_text("utf-8"))]


def frames_of(output: str) -> list[Frame]:
    frames, lines = [], []
    for line in output.split("\n")[:-1]:
        number, tab, values = line.partition("\t")
        if tab and number == str(len(frames) + 1):
            frames.append(Frame(lines, values))
            lines = []
        else:
            lines.append(line)
    return frames + [Frame(lines, "")] if lines else frames


def read_seen(release: Path, play: Play) -> list[Frame]:
    return frames_of(lzma.decompress((release / f"seen/{play.name}.xz").read_bytes()).decode())


def count_of(severity: str, stderr: str) -> int:
    return len(re.findall(rf"^(?:\S.*?: )?{severity}: ", stderr, re.M))


def saves_of(release: Path, play: Play) -> list[Path]:
    return sorted(release.glob(f"saves/{play.name}/*"), key=frame_of)


def frame_of(save: Path) -> int:
    return int(save.name.partition("-")[0])


def input_after(text: str, frames: int) -> str:
    """What is left of an input file after that many frames."""
    left = []
    for count, buttons in re.findall(r"^(\d+)([^#\n]*)", text, re.M):
        if int(count) > frames:
            left.append(f"{int(count) - frames}{buttons}\n")
        frames = max(frames - int(count), 0)
    return "".join(left)


def call(*command: str | Path | int) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8",
                          stdin=subprocess.DEVNULL, timeout=SECONDS_PER_RUN)


def run(wolfling: Path, release: Path, play: Play, save: Path | None = None,
        idle_frames: int = 0) -> subprocess.CompletedProcess[str]:
    """Runs a play, or the rest of it from one of its saves, after that many frames with no press.

    Nothing in `release` is written.
    """
    with tempfile.TemporaryDirectory() as scratch:
        store, input_file = Path(scratch, "store"), release / play.input
        if stored := save or play.stored:
            shutil.copytree(release / stored, store)
        options = [word for expression in play.watched for word in ("--trace", expression)]
        if save:
            rest = input_after(input_file.read_text("utf-8"), frame_of(save))
            input_file = Path(scratch, "rest.txt")
            input_file.write_text("1\n" * idle_frames + rest, "utf-8")
        if save or play.load is not None:
            options += ["--load", str(SLOT if save else play.load)]
        return call(wolfling, "run", release / play.game, "--input", input_file, "--saves", store,
                    "--transcript", *options)
