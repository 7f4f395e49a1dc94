#!/usr/bin/env python3
"""Keep the promises made with each release: test.py BIN_DIR [WORD...]

Its games still pass `check` and their tests, and play as they did. What it stored opens whole, and
plays on to the same end. With words, only the trials whose names hold one of them are run.
"""
import configparser
import os
import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import zip_longest
from pathlib import Path

from plays import (Frame, Play, call, count_of, frame_of, frames_of, read_plays, read_seen, run,
                   saves_of)

HERE = Path(__file__).resolve().parent
CORRECTIONS = configparser.ConfigParser(interpolation=None)
CORRECTIONS.read(HERE / "corrections.ini", "utf-8")

Trial = Callable[[], str | None]


@cache
def check_warnings(wolfling: Path, game: Path) -> int:
    """A later `check` may warn of more, and `run` repeats that."""
    return count_of("warning", call(wolfling, "check", game).stderr)


def fault_of_game(wolfling: Path, game: Path) -> str | None:
    for command in "check", "test":
        done = call(wolfling, command, game)
        if done.returncode != 0:
            return f"`{command}` fails:\n{done.stdout}{done.stderr}"
    return None


def difference(play: Play, then: Frame | None, now: Frame | None, excused: list[str]) -> str:
    if not then or not now:
        return "the play ends sooner" if then else "the play goes on"
    told = [f"it printed {then.lines}, and now {now.lines}"] if then.lines != now.lines else []
    cells = zip_longest(play.watched, then.values.split("\t"), now.values.split("\t"))
    return "\n".join(told + [f"{name} was {old}, and is {new}"
                             for name, old, new in cells if old != new and name not in excused])


def corrections_of(name: str) -> list[configparser.SectionProxy]:
    """Those of a trial, and for a save those of its play too."""
    names = {name, " ".join(name.split()[:2])}
    return [CORRECTIONS[name] for name in names if name in CORRECTIONS and CORRECTIONS[name]["why"]]


def fault_of_play(wolfling: Path, release: Path, play: Play, seen: list[Frame], name: str,
                  save: Path | None) -> str | None:
    corrections = corrections_of(name)
    idle_frames = sum(each.getint("idle_frames", 0) for each in corrections)
    done = run(wolfling, release, play, save, idle_frames)
    errors = count_of("error", done.stderr)
    warnings = count_of("warning", done.stderr) - check_warnings(wolfling, release / play.game)
    most_warnings = max([play.warnings, *(each.getint("warnings", 0) for each in corrections)])
    expected_errors = 0 if save else play.errors
    if warnings > most_warnings or errors != expected_errors or done.returncode != min(errors, 1):
        return f"exit status {done.returncode}, {errors} errors, {warnings} warnings\n{done.stderr}"

    start = frame_of(save) if save else 0
    excused = [value for each in corrections for value in each.get("values", "").splitlines()]
    if idle_frames:
        excused += [value for value in play.watched if re.search(r"\bframe\b", value)]
    then_frames, now_frames = seen[start:], frames_of(done.stdout)[idle_frames:]
    if then_frames == now_frames and warnings <= play.warnings and idle_frames == 0:
        return "corrections.ini names it, but nothing differs" if name in CORRECTIONS else None
    for number, (then, now) in enumerate(zip_longest(then_frames, now_frames), start + 1):
        if then != now and (told := difference(play, then, now, excused)):
            is_corrected = any(each.getint("frame") == number for each in corrections)
            return None if is_corrected else f"in frame {number}:\n{told}"
    return None


def trials_of(wolfling: Path, release: Path) -> Iterator[tuple[str, Trial]]:
    for game in sorted(release.glob("games/*.zip")):
        yield f"{release.name} {game.name}", partial(fault_of_game, wolfling, game)
    for play in read_plays(release):
        seen = read_seen(release, play)
        for save in [None, *saves_of(release, play)]:
            name = f"{release.name} {play.name}" + (f" {save.name}" if save else "")
            yield name, partial(fault_of_play, wolfling, release, play, seen, name, save)


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    wolfling, words = Path(sys.argv[1], "wolfling").resolve(), sys.argv[2:] or [""]
    trials = {name: trial for plays in sorted(HERE.glob("*/plays.json"))
              for name, trial in trials_of(wolfling, plays.parent)
              if any(word in name for word in words)}
    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, fault in zip(trials, pool.map(lambda trial: trial(), trials.values())):
            if fault:
                print(f"FAIL {name}: " + fault.rstrip().replace("\n", "\n    "), flush=True)
                failed += 1
    print(f"{len(trials) - failed} passed, {failed} failed")
    return 0 if trials and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
