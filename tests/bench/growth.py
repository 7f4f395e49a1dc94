#!/usr/bin/env python3
"""Measures what large games cost: growth.py BUILD_DIR [WORD...]

A game within the limits is played at one size and at four times that, and no cost may grow more
than twice as fast. A game past a limit must be refused within 10 seconds and 1 GB, in words that
name the limit. Exits with 1 if either is missed. Words pick out the games whose names hold one.
"""
import math
import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from large_games import FAULTY, SOUND, TOO_LARGE, Files, Shape

GROWTH = 4
MOST_SECONDS = 10
MOST_MEGABYTES = 1000
LEAST_TIMED_SECONDS = 0.04  # Below this, the clock's grain would decide the ratio.


@dataclass
class Cost:
    status: int
    seconds: float
    megabytes: float
    errors: str


def set_limits() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


def write(folder: str, make: Callable[[], Files]) -> None:
    for name, content in make().items():
        path = Path(folder, name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def measure(command: list[str], folder: str) -> Cost:
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors,
                                   preexec_fn=set_limits)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        return Cost(process.returncode, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000,
                    errors.read().decode(errors="replace"))


def play(wolfling: Path, make: Callable[[], Files], also_check: bool = False) -> list[Cost]:
    with tempfile.TemporaryDirectory() as folder:
        # In a process of its own, since a child's peak memory starts at its parent's.
        writer = multiprocessing.get_context("fork").Process(target=write, args=(folder, make))
        writer.start()
        writer.join()
        names = os.listdir(folder)
        game = "game.zip" if "game.zip" in names else "."
        buttons = ["--input", "input.txt"] if "input.txt" in names else []
        commands = [["run", game, "--frames", "3", *buttons]] + [["check", game]] * also_check
        return [measure([str(wolfling), *command], folder) for command in commands]


def report(name: str, cost: Cost, remark: str, is_met: bool) -> bool:
    ending = "" if is_met else f"  MISSED, with status {cost.status}: {cost.errors[:150]!r}"
    print(f"{name:34}{cost.seconds:6.2f} s{cost.megabytes:6.0f} MB  {remark}{ending}", flush=True)
    return is_met


def growth(small: Cost, large: Cost) -> float:
    if large.status not in (0, 1):
        return math.inf
    return max(large.seconds / max(small.seconds, LEAST_TIMED_SECONDS),
               large.megabytes / small.megabytes)


def grows_in_step(wolfling: Path, name: str, count: int, shape: Shape) -> bool:
    """Reports whichever of `run` and `check` grows faster. A faulty game is only run."""
    sizes = [play(wolfling, partial(shape, size), also_check=name in SOUND)
             for size in (count, count * GROWTH)]
    small, large = max(zip(*sizes), key=lambda pair: growth(*pair))
    ratio = growth(small, large)
    has_played = name in FAULTY or sizes[1][0].status == 0
    return report(name, large, f"for {count * GROWTH}, {ratio:.1f} times the cost of {count}",
                  has_played and ratio <= 2 * GROWTH)


def is_refused(wolfling: Path, name: str, limit: str, make: Callable[[], Files]) -> bool:
    cost = play(wolfling, make)[0]
    return report(name, cost, "past its limit",
                  cost.status == 1 and limit in cost.errors and cost.megabytes <= MOST_MEGABYTES)


def main(build: str, *words: str) -> int:
    def is_wanted(name: str) -> bool:
        return not words or any(word in name for word in words)

    wolfling = Path(build, "tools", "wolfling").resolve()
    results = [grows_in_step(wolfling, name, count, shape)
               for name, (count, shape) in (SOUND | FAULTY).items() if is_wanted(name)]
    results += [is_refused(wolfling, f"excess: {name}", limit, make)
                for name, (limit, make) in TOO_LARGE.items() if is_wanted(f"excess: {name}")]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
