"""Runs commands in turn, measures them, and sets each figure beside its goal."""
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    output: str
    milliseconds: float
    peak_bytes: int


def run(command: list[str]) -> Run:
    """Processor time, user and system, of the whole process."""
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            sys.exit(f"failed: {' '.join(command)}")
        output.seek(0)
        seconds = usage.ru_utime + usage.ru_stime
        return Run(output.read().decode().strip(), seconds * 1000, usage.ru_maxrss * 1024)


class Bench:
    def __init__(self, build: Path, scratch: Path, rounds: int) -> None:
        self.build = build
        self.scratch = scratch
        self.rounds = rounds
        self.misses = 0

    def in_turn(self, commands: dict[str, list[str]]) -> dict[str, list[Run]]:
        runs: dict[str, list[Run]] = {name: [] for name in commands}
        for _ in range(self.rounds):
            for name, command in commands.items():
                runs[name].append(run(command))
        return runs

    def wolfling(self, *arguments: str | Path) -> list[str]:
        return [str(self.build / "tools/wolfling"), *map(str, arguments)]

    def game(self, name: str, text: str) -> Path:
        folder = self.scratch / name
        folder.mkdir()
        (folder / "game.yaml").write_text(text, encoding="utf-8")
        return folder

    def report(self, what: str, figure: float, goal: float, at_most: bool, detail: str) -> None:
        holds = figure <= goal if at_most else figure >= goal
        self.misses += not holds
        bound = f"{'at most' if at_most else 'at least'} {goal:g}"
        verdict = "ok  " if holds else "MISS"
        print(f"{verdict} {what:50}{figure:8.2f}  {bound:13} {detail}".rstrip(), flush=True)

    def report_times(self, what: str, first_ms: float, second_ms: float, goal: float) -> None:
        detail = f"{first_ms:.5g} and {second_ms:.5g} ms"
        self.report(what, first_ms / second_ms, goal, True, detail)

    def stopwatch(self, mode: str, *games: Path) -> list[str]:
        return [str(self.build / "tests/bench/stopwatch"), mode, *map(str, games)]

    def compare_stopwatches(self, what: str, goal: float, commands: list[list[str]]) -> None:
        """With two commands it compares them; with one, the stopwatch's own two figures."""
        runs = self.in_turn({str(i): command for i, command in enumerate(commands)})
        rows = [" ".join(one.output for one in turn).split() for turn in zip(*runs.values())]
        first, second = (statistics.median(map(float, column)) for column in zip(*rows))
        self.report_times(what, first, second, goal)


def median_time(series: list[Run]) -> float:
    return statistics.median(one.milliseconds for one in series)
